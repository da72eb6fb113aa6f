import { authorshipOf, isMostlyStandIn } from '../../core/authorship.ts';
import { scriptOf } from '../../core/lesson.ts';
import { itemAt } from '../../core/lists.ts';
import { openMatch } from '../../core/match.ts';
import { type MatchRecord, writeRecord } from '../../core/record.ts';
import type { Seat } from '../../core/rules.ts';
import { store, type Watchable } from '../../core/store.ts';
import { PAGES } from '../../games/pages.ts';
import { GAMES } from '../../games/registry.ts';
import type { Save } from '../../storage/saves.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { knownRivals } from '../known-rivals.ts';
import { lessonOf } from '../lessons.ts';
import { keepMistakes } from '../puzzles/own-mistakes.ts';
import { runJob } from '../worker/run-job.ts';
import { type Circumstances, type Review, reviewMatch } from './review-match.ts';

/** Enough for every seat of one match. */
const KEPT = 6;

export interface ReviewJob {
  readonly result: Promise<Review>;
  /** The share of the work that is done, and then the review. */
  readonly state: Watchable<number | Review | 'failed'>;
}

const jobs = new Map<string, ReviewJob>();

/** A record that was not saved here is judged from its first move, by the habits that are known today. */
export function circumstancesOf(storage: GameStorage, record: MatchRecord, save: Save | null): Circumstances {
  const lesson = lessonOf(save);
  const firstJudged = lesson ? scriptOf(lesson).length : (save?.inherited ?? 0);
  return { firstJudged, rivals: knownRivals(storage, record, save?.savedAt) };
}

/** Starts a review in the background, or joins the one that is under way or done. */
export function startReview(record: MatchRecord, seat: Seat, circumstances: Circumstances): ReviewJob {
  const key = `${seat} ${JSON.stringify(circumstances)} ${writeRecord(record)}`;
  const known = jobs.get(key);
  if (known) return known;

  const state = store<number | Review | 'failed'>(0);
  const match = openMatch(GAMES[record.game].engine, record);
  const result = PAGES[record.game]
    .advisor()
    .then((advisor) => reviewMatch({ match, seat, ...circumstances, advisor, ask: runJob, onProgress: state.set }));
  result.then(state.set, () => {
    jobs.delete(key);
    state.set('failed');
  });
  jobs.set(key, { result, state });
  for (const old of [...jobs.keys()].slice(0, -KEPT)) jobs.delete(old);
  return { result, state };
}

/**
 * The player's accuracy in a finished match, or null if they had no real choice or a stand-in played most of it.
 * Their worst mistakes become puzzles. It rejects if the coach cannot be loaded.
 */
export async function accuracyOf(storage: GameStorage, save: Save, seat: Seat): Promise<number | null> {
  const { record } = save;
  const review = await startReview(record, seat, circumstancesOf(storage, record, save)).result;
  keepMistakes(storage, record, review);
  return isMostlyStandIn(itemAt(authorshipOf(GAMES[record.game].engine, record), seat)) ? null : review.accuracy;
}
