import './rating.css';
import { commonText } from '../../../generated/text/page.ts';
import { ratingText } from '../../../generated/text/screens.ts';
import { ratingOf, stepOf } from '../../app/progress/rating.ts';
import { LEVELS, peopleAt } from '../../core/players.ts';
import { FIRST_VALUE, isUnsure, levelAbove, levelReached, type Rating } from '../../core/rating.ts';
import type { GameId } from '../../core/rules.ts';
import { scaleOf } from '../../games/rating-scales.ts';
import { mySeats, type Save } from '../../storage/saves.ts';
import { useWatch } from '../../ui/hooks.ts';
import { LevelBadge } from '../../ui/name.tsx';
import { useStorage } from '../../ui/storage.ts';
import { Figure } from './figure.tsx';

/** The ladder goes on for this many points below its first level and above its last. */
const LADDER_ENDS = 200;

const pointsOf = ({ value }: Rating) => Math.round(value);

const signed = (change: number) => (change > 0 ? '+' : change < 0 ? '−' : '±') + Math.abs(change);

/** A level that has just been reached, or else the next one up. A provisional rating may be luck, so it reaches none. */
export function landmark(game: GameId, rating: Rating, before: Rating): string | undefined {
  const [text, names, scale, points] = [ratingText(), commonText().players, scaleOf(game), pointsOf(rating)];
  const [reached, above] = [levelReached(scale, points), levelAbove(scale, points)];
  if (reached && scale.bots[reached] > pointsOf(before) && !isUnsure(rating))
    return text.reached({ level: names[reached] });
  return above ? text.nextLevel({ level: names[above], rating: String(scale.bots[above]) }) : undefined;
}

/** The rating beside a bot's, and with `before` how a match has changed it. */
export function RatingLine({ game, rating, before }: { game: GameId; rating: Rating; before?: Rating }) {
  const points = pointsOf(rating);
  const change = points - pointsOf(before ?? rating);
  return (
    <p class="rating-line" data-rating={points}>
      <b>{ratingText()[isUnsure(rating) ? 'provisionalIs' : 'is']({ rating: String(points) })}</b>{' '}
      {before && <bdi class={change > 0 ? 'change gain' : 'change'}>{signed(change)}</bdi>}{' '}
      <span>{landmark(game, rating, before ?? rating)}</span>
    </p>
  );
}

/** What a finished match did to the rating. Nothing where nobody would expect one, as among people or in a retry. */
export function MatchRating({ save }: { save: Save }) {
  const storage = useStorage();
  useWatch(storage.changes);
  const { origin, record } = save;
  if (origin === 'retry' || mySeats(save).length !== 1 || peopleAt(record.seats).length !== 1) return null;
  const { steps } = ratingOf(storage, record.game);
  const step = stepOf(storage, save, steps);
  if (step) return <RatingLine game={record.game} rating={step.after} before={step.before} />;
  const text = ratingText();
  const isFirstLesson = origin === 'lesson' && steps.length === 0;
  const unrated = record.options ? text.houseRules : text.unrated;
  return <p class="rating-line">{isFirstLesson ? text.starts({ rating: String(FIRST_VALUE) }) : unrated}</p>;
}

/** How far along the ladder a rating is, from 0 to 1. The levels stand evenly, each in the middle of its column. */
function heightOn(game: GameId, points: number): number {
  const { bots } = scaleOf(game);
  const marks = [bots.easy - 2 * LADDER_ENDS, ...LEVELS.map((level) => bots[level]), bots.master + 2 * LADDER_ENDS];
  const index = marks.findLastIndex((mark) => mark <= points);
  const [low, high] = [marks[index], marks[index + 1]];
  const between = low === undefined || high === undefined ? 0 : (points - low) / (high - low);
  return Math.min(1, Math.max(0, (index + between - 0.5) / LEVELS.length));
}

/** The rating among the bots' own, for the statistics. */
export function RatingLadder({ game }: { game: GameId }) {
  const text = ratingText();
  const { rating, steps } = ratingOf(useStorage(), game);
  const points = pointsOf(rating);
  const notes = [text.matches({ matches: steps.length })];
  if (steps.length > 0 && isUnsure(rating)) notes.push(text.unsure({ points: 10 * Math.round(rating.doubt / 10) }));
  return (
    <>
      <Figure label={isUnsure(rating) ? text.provisional : text.title} value={String(points)} notes={notes} />
      <p class="rating-caption">{text.bots}</p>
      <ol class="rating-ladder" style={{ '--climbed': heightOn(game, points) }}>
        {LEVELS.map((level) => (
          <li key={level}>
            <LevelBadge level={level} /> {scaleOf(game).bots[level]}
          </li>
        ))}
      </ol>
    </>
  );
}
