import { reviewText } from '../../../generated/text/screens.ts';
import type { Choice, Review } from '../../app/review/review-match.ts';
import { itemAt, lastOf } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { listed, percent } from '../../text/language.ts';
import { inOneParagraph } from '../../text/paragraph.ts';
import { Name } from '../../ui/name.tsx';
import type { Profile } from '../../ui/profiles.ts';

const PLOT = { left: 36, top: 24, width: 250, height: 90 };
const MARKER_RADIUS = 9;

/** Each rival's line has a dash of its own too, so colour is never the only difference. */
const RIVAL_LINES = [
  { stroke: '#7fd4ff', 'stroke-dasharray': '6 3' },
  { stroke: '#ff9ccb', 'stroke-dasharray': '1.5 3' },
  { stroke: '#8fe8a6', 'stroke-dasharray': '9 3 2 3' },
  { stroke: '#d0b3ff', 'stroke-dasharray': '3 3' },
  { stroke: '#ffc94d', 'stroke-dasharray': '12 5' },
].map((line) => ({ ...line, 'stroke-width': 1.1 }));
const OWN_LINE = { stroke: '#ffffff', 'stroke-width': 2.2 };

function endingOf(winners: readonly Seat[], profiles: readonly Profile[]): string {
  const text = reviewText();
  const people = winners.map((seat) => itemAt(profiles, seat));
  if (people.length < 2) return people.map(text.won).join();
  const names = listed(people.map(({ name, isYou }) => (isYou ? text.you : name)));
  return text.sharedWin({ names, share: 1 / people.length });
}

interface ChanceChartProps {
  readonly review: Review;
  /** The choices that have a card, by their numbers. */
  readonly marked: readonly Choice[];
  readonly profiles: readonly Profile[];
  /** Where the replay beside it stands. */
  readonly moveCount: number | null;
}

export function ChanceChart({ review, marked, profiles, moveCount: cursor }: ChanceChartProps) {
  const text = reviewText();
  const { chances, winners, seat: own } = review;
  const x = (moveCount: number) => PLOT.left + (PLOT.width * moveCount) / Math.max(1, lastOf(chances).moveCount);
  const y = (chance: number) => PLOT.top + PLOT.height * (1 - chance);
  const lineOf = (seat: Seat) => (seat === own ? OWN_LINE : itemAt(RIVAL_LINES, seat < own ? seat : seat - 1));
  const summaries = profiles.map(({ name }, seat) => {
    const beforeEnd = chances.slice(0, Math.max(1, chances.length - 1)).map(({ shares }) => itemAt(shares, seat));
    return text.chartSummary({ name, low: percent(Math.min(...beforeEnd)), high: percent(Math.max(...beforeEnd)) });
  });
  const inOrder = [...marked].sort((first, second) => first.moveCount - second.moveCount);
  // A marker that would cover the next one, or leave the chart, moves over.
  const markerX = (index: number): number =>
    Math.min(
      x(itemAt(inOrder, index).moveCount),
      index + 1 < inOrder.length ? markerX(index + 1) - 2 * MARKER_RADIUS : Infinity,
    );
  const ownLast = [...profiles.keys()].sort((first, second) => Number(first === own) - Number(second === own));
  return (
    <figure class="chances">
      <figcaption>{text.chances}</figcaption>
      <svg viewBox="0 0 296 122" role="img" aria-label={inOneParagraph(summaries)}>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="rule" d={`M${PLOT.left} ${y(chance)}h${PLOT.width}`} />
            <text x={PLOT.left - 4} y={y(chance) + 4} text-anchor="end">
              {percent(chance)}
            </text>
          </g>
        ))}
        {cursor !== null && <path class="cursor" d={`M${x(cursor)} ${PLOT.top}v${PLOT.height}`} />}
        {ownLast.map((seat) => (
          <polyline
            key={seat}
            {...lineOf(seat)}
            points={chances.map(({ moveCount, shares }) => `${x(moveCount)},${y(itemAt(shares, seat))}`).join(' ')}
          />
        ))}
        {inOrder.map((choice, index) => (
          <g key={choice.moveCount} class={`marker grade-${choice.grade}`}>
            <path d={`M${markerX(index)} ${MARKER_RADIUS}L${x(choice.moveCount)} ${y(choice.best.winChance)}`} />
            {choice.cost > 0 && (
              <path
                class="fall"
                d={`M${x(choice.moveCount)} ${y(choice.best.winChance)}V${y(choice.made.winChance)}`}
              />
            )}
            <circle cx={markerX(index)} cy={MARKER_RADIUS} r={MARKER_RADIUS} />
            <text x={markerX(index)} y={MARKER_RADIUS + 4} text-anchor="middle">
              {marked.indexOf(choice) + 1}
            </text>
          </g>
        ))}
      </svg>
      <ul class="legend" aria-hidden="true">
        {profiles.map((profile, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 26 6" aria-hidden="true">
              <path d="M0 3h26" {...lineOf(seat)} />
            </svg>
            <Name profile={profile} />
          </li>
        ))}
      </ul>
      <p class="aside">{endingOf(winners, profiles)}</p>
    </figure>
  );
}
