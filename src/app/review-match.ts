import type { Judgement } from '../core/coach.ts';
import { itemAt, lastOf } from '../core/lists.ts';
import type { Match } from '../core/match.ts';
import { hashSeed, STREAMS } from '../core/random.ts';
import type { Seat } from '../core/rules.ts';
import type { Advisor, Fortune } from '../games/game-ui.ts';
import type { runJob } from './worker/run-job.ts';

const KEY_MOMENTS = 3;
/** A moment on which less of the chance of winning turned is shown only if it is the weightiest. */
const LEAST_WEIGHT = 0.02;

export interface Moment extends Judgement<unknown> {
  /** How many moves had been made before this choice. */
  readonly moveCount: number;
  readonly fortune: Fortune | null;
  /** How much of the chance of winning turned on it. */
  readonly weight: number;
}

export interface Review {
  /** After each number of moves, each seat's chance of winning, as a spectator could reckon it. */
  readonly chances: readonly (readonly number[])[];
  /** Every turn in which the seat had a choice. */
  readonly choices: readonly Moment[];
  readonly keyMoments: readonly Moment[];
}

interface Reviewing {
  readonly match: Match;
  readonly seat: Seat;
  /** The moves before this one were not the player’s own choice, as in a lesson. */
  readonly firstJudged?: number;
  readonly advisor: Advisor;
  readonly ask: typeof runJob;
  readonly signal: AbortSignal;
  onProgress(share: number): void;
}

/** Seeded by the move's number alone, so that not even the deal's seed can sway the coach. */
export const coachSeed = (moveCount: number) => hashSeed(STREAMS.coach, moveCount);

/** The weightiest mistakes and strokes of luck, with room kept for one of each, in the order played. */
function keyMomentsOf(choices: readonly Moment[]): Moment[] {
  const ranked = choices
    .filter(({ mistake, fortune }) => mistake || fortune)
    .sort((first, second) => second.weight - first.weight)
    .filter(({ weight }, rank) => rank === 0 || weight >= LEAST_WEIGHT);
  const firsts = [ranked.find(({ mistake }) => mistake), ranked.find(({ mistake }) => !mistake)];
  const picked = [...new Set([...firsts.filter((moment) => moment !== undefined), ...ranked])];
  return picked.slice(0, KEY_MOMENTS).sort((first, second) => first.moveCount - second.moveCount);
}

/** Asks the coach one small question at a time, so that leaving stops the work. Each choice is judged on its own view. */
export async function reviewMatch(reviewing: Reviewing): Promise<Review> {
  const { match, seat, firstJudged = 0, advisor, ask, signal, onProgress } = reviewing;
  const { moves } = match.record();
  const viewAt = (moveCount: number, viewer: Seat | null) => lastOf(itemAt(match.beats, moveCount)).viewFor(viewer);
  const eventsOf = (from: number, to: number) =>
    match.beats.slice(from + 1, to + 1).flatMap((beats) => beats.map(({ event }) => event));

  const chances: (readonly number[])[] = [];
  const judged: (Judgement<unknown> & { moveCount: number; end: number })[] = [];
  for (let moveCount = 0; moveCount <= moves.length; moveCount++) {
    signal.throwIfAborted();
    const seed = coachSeed(moveCount);
    chances.push(await ask('winChances', { view: viewAt(moveCount, null), seed }));
    onProgress(moveCount / Math.max(1, moves.length));

    const view = viewAt(moveCount, seat);
    const isSecondHalf = advisor.isHalfTurn(moves[moveCount - 1] ?? '');
    if (moveCount < firstJudged || moveCount === moves.length || isSecondHalf || match.legalMoves(view).length < 2)
      continue;
    const end = moveCount + (advisor.isHalfTurn(itemAt(moves, moveCount)) ? 2 : 1);
    judged.push({ ...(await ask('judge', { view, moves: moves.slice(moveCount, end), seed })), moveCount, end });
  }

  const chanceAt = (moveCount: number) => itemAt(itemAt(chances, Math.min(moveCount, moves.length)), seat);
  const choices = judged.map(({ end, ...judgement }) => {
    const { made, best, mistake, moveCount } = judgement;
    const fortune = advisor.fortuneOf(made.facts, seat, [eventsOf(moveCount, end), eventsOf(end, end + 1)]);
    const swing = Math.max(...[end, end + 1].map((after) => Math.abs(chanceAt(after) - chanceAt(moveCount))));
    return { ...judgement, fortune, weight: mistake ? best.winChance - made.winChance : swing };
  });
  return { chances, choices, keyMoments: keyMomentsOf(choices) };
}
