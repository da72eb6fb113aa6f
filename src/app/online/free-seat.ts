import { GAMES } from '../../games/registry.ts';
import { CUP_PLACES } from '../../protocol/cup.ts';
import { everyoneAt, type TableState } from '../../protocol/table.ts';

export const hasSeatForBot = ({ game, seats }: TableState) => seats.length < GAMES[game].engine.maxPlayers;

/** For a person. A cup takes them at any time, and its bots make room. */
export function hasFreeSeat(table: TableState): boolean {
  if (table.cup) return everyoneAt(table).filter(({ player }) => player === 'human').length < CUP_PLACES;
  if (table.phase !== 'lobby') return false;
  return table.kind === 'fixed' ? table.seats.some(({ isVacant }) => isVacant) : hasSeatForBot(table);
}
