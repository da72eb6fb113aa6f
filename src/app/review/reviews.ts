import { openMatch } from '../../core/match.ts';
import { type MatchRecord, writeRecord } from '../../core/record.ts';
import type { Seat } from '../../core/rules.ts';
import { store, type Watchable } from '../../core/store.ts';
import { PAGES } from '../../games/pages.ts';
import { GAMES } from '../../games/registry.ts';
import type { Save } from '../../storage/saves.ts';
import { keepMistakes } from '../puzzles/own-mistakes.ts';
import { runJob } from '../worker/run-job.ts';
import { type Review, reviewMatch } from './review-match.ts';

/** Enough for every seat of one match. */
const KEPT = 6;

export interface ReviewJob {
  readonly result: Promise<Review>;
  /** The share of the work that is done, and then the review. */
  readonly state: Watchable<number | Review | 'failed'>;
}

const jobs = new Map<string, ReviewJob>();

/** How many of a match's first moves were not its player's own choice: a lesson's script, or what a retry inherited. */
export function firstJudgedIn({ origin, inherited = 0, record }: Save): number {
  return origin === 'lesson' ? PAGES[record.game].lesson.turns.flatMap(({ moves }) => moves).length : inherited;
}

/** Starts a review in the background, or joins the one that is under way or done. */
export function startReview(record: MatchRecord, seat: Seat, firstJudged: number): ReviewJob {
  const key = `${seat} ${firstJudged} ${writeRecord(record)}`;
  const known = jobs.get(key);
  if (known) return known;

  const state = store<number | Review | 'failed'>(0);
  const match = openMatch(GAMES[record.game].engine, record);
  const result = PAGES[record.game]
    .advisor()
    .then((advisor) => reviewMatch({ match, seat, firstJudged, advisor, ask: runJob, onProgress: state.set }));
  result.then(state.set, () => {
    jobs.delete(key);
    state.set('failed');
  });
  jobs.set(key, { result, state });
  for (const old of [...jobs.keys()].slice(0, -KEPT)) jobs.delete(old);
  return { result, state };
}

/**
 * The player's accuracy in a finished match, or null if they had no real choice. Their worst mistakes become puzzles.
 * It rejects if the coach cannot be loaded.
 */
export async function accuracyOf(save: Save, seat: Seat): Promise<number | null> {
  const review = await startReview(save.record, seat, firstJudgedIn(save)).result;
  keepMistakes(save.record, review);
  return review.accuracy;
}
