import './study.css';
import { useEffect, useState } from 'preact/hooks';
import type { Commands } from '../../app/commands.ts';
import { type Moment, type Review, reviewMatch } from '../../app/review-match.ts';
import type { Session } from '../../app/session.ts';
import { runJob } from '../../app/worker/run-job.ts';
import { openMatch } from '../../core/match.ts';
import { peopleAt } from '../../core/players.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { Seat } from '../../core/rules.ts';
import type { Advisor } from '../../games/game-ui.ts';
import { PAGES } from '../../games/pages.ts';
import { GAMES } from '../../games/registry.ts';
import { percent } from '../../text/catalogue.ts';
import { studyText } from '../../text/en/study.ts';
import { Button } from '../../ui/button.tsx';
import { NotLoadedNote } from '../../ui/lazy.tsx';
import { profilesOf } from '../../ui/profiles.ts';
import { ChanceChart } from './chance-chart.tsx';

/** Kept for the way back from a key moment's replay. */
let latest: { readonly matchId: string; readonly seat: Seat; readonly review: Review } | null = null;

/** The review, or the share of it that is done. Closing the dialog stops the work. */
function useReview({ matchId, record, seat, firstJudged, advisor }: SeatProps): Review | number | 'failed' {
  const known = latest?.matchId === matchId && latest.seat === seat ? latest.review : null;
  const [state, setState] = useState<Review | number | 'failed'>(known ?? 0);
  useEffect(() => {
    if (known) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const show = (next: typeof state) => signal.aborted || setState(next);
    const match = openMatch(GAMES[record.game].engine, record);
    reviewMatch({ match, seat, firstJudged, advisor, ask: runJob, signal, onProgress: show }).then(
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
  readonly advisor: Advisor;
  readonly commands: Commands;
}

function KeyMoment({
  moment,
  number,
  record,
  seat,
  advisor,
  commands,
}: SeatProps & { moment: Moment; number: number }) {
  const text = studyText().review;
  const { made, best, mistake, secondBest, fortune, moveCount } = moment;
  const quality = mistake ? 'mistake' : secondBest ? 'secondBest' : 'sound';
  const played = text.played(advisor.nameTurn(made), advisor.reasonFor(made, mistake));
  const compare = percent(best.winChance) === percent(made.winChance) ? text.slightlyBetter : text.better;
  const better = quality !== 'sound' && compare(advisor.nameTurn(best), best.winChance, made.winChance);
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
          onPress={() => commands.watch(record, { moveCount, viewpoint: seat, note: better || played })}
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
      <ChanceChart review={review} profiles={profilesOf(record.seats)} seat={seat} />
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

export function ReviewPanel({ session, commands }: { session: Session; commands: Commands }) {
  const { id, record, origin, inherited = 0 } = session.save();
  const firstJudged =
    origin === 'lesson' ? PAGES[record.game].lesson.turns.flatMap(({ moves }) => moves).length : inherited;
  const { advisor } = session.ui;
  const [profiles, people] = [profilesOf(record.seats), peopleAt(record.seats)];
  const [seat, setSeat] = useState(latest?.matchId === id ? latest.seat : (people[0] ?? 0));
  return (
    <>
      {people.length !== 1 && (
        <label class="field">
          {studyText().review.whose}
          <select value={seat} onChange={({ currentTarget }) => setSeat(Number(currentTarget.value))}>
            {profiles.map(({ name }, option) => (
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
        advisor={advisor}
        commands={commands}
      />
      {advisor.Ledger && <advisor.Ledger view={session.status.get().shown.view} profiles={profiles} />}
    </>
  );
}
