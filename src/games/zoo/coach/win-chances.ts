import type { Seat } from '../../../core/rules.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { isOver, standingIfTakenBy, winShares } from '../bots/table/standings.ts';

/** The share of games in which one huge pile overturns any lead (scripts/zoo/calibrate.ts). */
const UPSETS = 0.09;

/** Each seat's chance of winning if this one took the pile now. */
export function chancesIfTakenBy(table: Simulation, loser: Seat): number[] {
  const standing = standingIfTakenBy(table, loser);
  const shares = winShares(standing);
  return isOver(standing) ? shares : shares.map((share) => (1 - UPSETS) * share + UPSETS / table.players);
}
