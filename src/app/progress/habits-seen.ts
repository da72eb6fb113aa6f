import type { RivalId } from '../../core/characters.ts';
import type { Habit } from '../../core/journey.ts';
import { itemAt, lastOf } from '../../core/lists.ts';
import { openMatch } from '../../core/match.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { GameView } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { rivalWithHabit } from '../journey.ts';

/** Zoo has hundreds of claims, and the higher ones bring out nothing new. */
const MOVES_TRIED = 20;

/** The rivals whose habit decided a move of this finished match: it would have led there from some other move. */
export async function habitsSeenIn(record: MatchRecord): Promise<RivalId[]> {
  const { engine, habits: loadHabits } = GAMES[record.game];
  const [habits, { beats }] = [await loadHabits(), openMatch(engine, record)];
  const decided = (habit: Habit | undefined, view: GameView, move: string) =>
    engine
      .legalMoves(view)
      .slice(0, MOVES_TRIED)
      .some((other) => other !== move && habit?.(view, other) === move);

  const seen = new Set<RivalId>();
  record.moves.forEach((move, index) => {
    const { viewFor } = lastOf(itemAt(beats, index));
    const seat = viewFor(null).toAct;
    const rival = seat === null ? undefined : rivalWithHabit(record, seat);
    if (rival && !seen.has(rival) && decided(habits[rival], viewFor(seat), move)) seen.add(rival);
  });
  return [...seen];
}
