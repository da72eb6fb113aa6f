import './study.css';
import { useEffect, useState } from 'preact/hooks';
import { think } from '../../app/brain/brain.ts';
import type { Commands } from '../../app/commands.ts';
import { type Moment, type Review, reviewMatch } from '../../app/review.ts';
import type { Sitting } from '../../app/sitting.ts';
import { openMatch } from '../../core/match.ts';
import { peopleAt } from '../../core/players.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { Seat } from '../../core/rules.ts';
import { ENGINES } from '../../games/engines.ts';
import type { Tutor } from '../../games/kit.ts';
import { LESSONS } from '../../games/lessons.ts';
import { percent } from '../../text/catalogue.ts';
import { studyText } from '../../text/study.ts';
import { Button } from '../../ui/button.tsx';
import { guestsOf } from '../../ui/guests.ts';
import { NotLoadedNote } from '../../ui/lazy.tsx';
import { ChanceChart } from './chance-chart.tsx';

/** Kept for the way back from a key moment's replay. */
let latest: { readonly matchId: string; readonly seat: Seat; readonly review: Review } | null = null;

/** The review, or the share of it that is done. Closing the dialog stops the work. */
function useReview({ matchId, record, seat, firstJudged, tutor }: SeatProps): Review | number | 'failed' {
  const known = latest?.matchId === matchId && latest.seat === seat ? latest.review : null;
  const [state, setState] = useState<Review | number | 'failed'>(known ?? 0);
  useEffect(() => {
    if (known) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const show = (next: typeof state) => signal.aborted || setState(next);
    const match = openMatch(ENGINES[record.game], record);
    reviewMatch({ match, seat, firstJudged, tutor, ask: think, signal, onProgress: show }).then(
      (review) => {
        latest = { matchId, seat, review };
        show(review);
      },
      () => show('failed'),
    );
    return () => leaving.abort();
  }, [matchId, seat]);
  return state;
}

interface SeatProps {
  readonly matchId: string;
  readonly record: MatchRecord;
  readonly seat: Seat;
  readonly firstJudged: number;
  readonly tutor: Tutor;
  readonly commands: Commands;
}

function KeyMoment({ moment, number, record, seat, tutor, commands }: SeatProps & { moment: Moment; number: number }) {
  const text = studyText().review;
  const { made, best, mistake, secondBest, fortune, moveCount } = moment;
  const quality = mistake ? 'mistake' : secondBest ? 'secondBest' : 'sound';
  const played = text.played(tutor.nameTurn(made), tutor.reasonFor(made, mistake));
  const compare = percent(best.winChance) === percent(made.winChance) ? text.slightlyBetter : text.better;
  const better = quality !== 'sound' && compare(tutor.nameTurn(best), best.winChance, made.winChance);
  const isPerson = peopleAt(record.seats).includes(seat);
  return (
    <li class={`moment ${quality}`}>
      <h3>
        <span class="number">{number}</span>
        {text.qualities[quality]}
        {fortune && text.fortunes[fortune]}
        <span class="aside">{text.moveNumber(moveCount + 1)}</span>
      </h3>
      <p>{played}</p>
      {better && <p>{better}</p>}
      <div class="row">
        <Button
          class="button quiet"
          action="see-moment"
          onPress={() => commands.watch(record, { moveCount, eyes: seat, note: better || played })}
        >
          {text.watch}
        </Button>
        {isPerson && (
          <Button
            class="button quiet"
            action="retry-moment"
            onPress={() => commands.retry({ ...record, moves: record.moves.slice(0, moveCount) })}
          >
            {text.retry}
          </Button>
        )}
      </div>
    </li>
  );
}

function SeatReview(props: SeatProps) {
  const { record, seat } = props;
  const text = studyText().review;
  const review = useReview(props);
  if (review === 'failed') return <NotLoadedNote />;
  if (typeof review === 'number') {
    return (
      <label class="working">
        {text.working}
        <progress value={review} />
      </label>
    );
  }
  const { choices, keyMoments } = review;
  return (
    <>
      <ChanceChart review={review} guests={guestsOf(record.seats)} seat={seat} />
      <p role="status">
        {text.tally(choices.length, choices.filter(({ mistake }) => mistake).length)}{' '}
        {keyMoments.length > 0 ? text.fair : text.noMoments}
      </p>
      <ol class="moments">
        {keyMoments.map((moment, index) => (
          <KeyMoment key={moment.moveCount} {...props} moment={moment} number={index + 1} />
        ))}
      </ol>
    </>
  );
}

export function ReviewPanel({ sitting, commands }: { sitting: Sitting; commands: Commands }) {
  const { id, record, origin, inherited = 0 } = sitting.save();
  const firstJudged = origin === 'lesson' ? LESSONS[record.game].turns.flatMap(({ moves }) => moves).length : inherited;
  const { tutor } = sitting.kit;
  const [guests, people] = [guestsOf(record.seats), peopleAt(record.seats)];
  const [seat, setSeat] = useState(latest?.matchId === id ? latest.seat : (people[0] ?? 0));
  return (
    <>
      {people.length !== 1 && (
        <label class="field">
          {studyText().review.whose}
          <select value={seat} onChange={({ currentTarget }) => setSeat(Number(currentTarget.value))}>
            {guests.map(({ name }, option) => (
              <option key={option} value={option}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <SeatReview
        key={seat}
        matchId={id}
        record={record}
        seat={seat}
        firstJudged={firstJudged}
        tutor={tutor}
        commands={commands}
      />
      {tutor.Ledger && <tutor.Ledger view={sitting.status.get().shown.view} guests={guests} />}
    </>
  );
}
