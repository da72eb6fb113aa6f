import type { RivalId } from '../../core/characters.ts';
import type { Habit } from '../../core/journey.ts';
import { viewAfter } from '../../core/judge-match.ts';
import type { Match } from '../../core/match.ts';
import type { GameView } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { rivalWithHabit } from '../journey.ts';

/** Zoo has hundreds of claims, and the higher ones bring out nothing new. */
const MOVES_TRIED = 20;

/** The rivals whose habit decided a move of this finished match: it would have led there from some other move. */
export async function habitsSeenIn(match: Match): Promise<RivalId[]> {
  const record = match.record();
  const habits = await GAMES[record.game].habits();
  const decided = (habit: Habit | undefined, view: GameView, move: string) =>
    match
      .legalMoves(view)
      .slice(0, MOVES_TRIED)
      .some((other) => other !== move && habit?.(view, other) === move);

  const seen = new Set<RivalId>();
  record.moves.forEach((move, index) => {
    const seat = viewAfter(match, index, null).toAct;
    const rival = seat === null ? undefined : rivalWithHabit(record, seat);
    if (rival && !seen.has(rival) && decided(habits[rival], viewAfter(match, index, seat), move)) seen.add(rival);
  });
  return [...seen];
}
