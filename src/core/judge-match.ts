import { coachSeed, type Judgement } from './coach.ts';
import { itemAt, lastOf } from './lists.ts';
import type { Match } from './match.ts';
import type { GameView, Seat } from './rules.ts';

export interface JudgedChoice extends Judgement<unknown> {
  /** How many moves had been made before it. */
  readonly moveCount: number;
}

export interface JudgeQuestion {
  readonly view: GameView;
  readonly moves: readonly string[];
  readonly seed: number;
}

interface Judging {
  readonly match: Match;
  readonly seat: Seat;
  /** Whether the move at this place was the player’s own choice, and not a lesson’s or a stand-in’s. */
  isOwn?(place: number): boolean;
  judge(question: JudgeQuestion): Promise<Judgement<unknown>>;
  onProgress?(share: number): void;
}

/** What a seat saw once that many moves had been made. */
export const viewAfter = (match: Match, moveCount: number, seat: Seat | null) =>
  lastOf(itemAt(match.beats, moveCount)).viewFor(seat);

/** Judges each choice of one seat on the view that it had then, and leaves out those with nothing at stake. */
export async function judgeMatch({
  match,
  seat,
  isOwn = () => true,
  judge,
  onProgress,
}: Judging): Promise<JudgedChoice[]> {
  const { moves } = match.record();
  const choices: JudgedChoice[] = [];
  for (let moveCount = 0; moveCount < moves.length; ) {
    const view = viewAfter(match, moveCount, seat);
    const hasChoice = isOwn(moveCount) && match.legalMoves(view).length > 1;
    const judgement = hasChoice
      ? await judge({ view, moves: moves.slice(moveCount), seed: coachSeed(moveCount) })
      : null;
    if (judgement?.matters) choices.push({ ...judgement, moveCount });
    moveCount += judgement?.made.moves.length ?? 1;
    onProgress?.(Math.min(1, moveCount / moves.length));
  }
  return choices;
}
