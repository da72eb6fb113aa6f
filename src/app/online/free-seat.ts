import { GAMES } from '../../games/registry.ts';
import type { TableState } from '../../protocol/table.ts';

export function hasFreeSeat({ phase, kind, game, seats }: TableState): boolean {
  if (phase !== 'lobby') return false;
  return kind === 'fixed' ? seats.some(({ isVacant }) => isVacant) : seats.length < GAMES[game].engine.maxPlayers;
}
