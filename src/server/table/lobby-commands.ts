import { itemAt } from '../../core/lists.ts';
import type { GameId } from '../../core/rules.ts';
import { CUP_PLACES, type CupPlan } from '../../protocol/cup.ts';
import type { Command } from '../../protocol/messages.ts';
import type { CommandResult } from './command-context.ts';
import { newCup } from './cup.ts';
import { withoutSpareBots } from './cup-seats.ts';
import type { FormerSeat, Setup } from './entries.ts';
import { addSeat, hasCompany, hostOf, maxSeats, started, unseat } from './seats.ts';

// How a table is arranged for its next match.

const PUBLIC_SEATS_WITH_BOTS = 3;

/** The last bots make room if the game has fewer seats. In a cup they only sit out. */
export function chooseGame(setup: Setup, game: GameId): CommandResult {
  const most = setup.cup ? CUP_PLACES : maxSeats({ ...setup, game });
  const seats = setup.kind === 'fixed' ? setup.seats : withoutSpareBots(setup.seats, most);
  return seats.length > most ? 'seat-count' : { ...setup, game, seats };
}

/** A cup that has begun keeps its points, so it must still have a match to play. */
function planCup(setup: Setup, plan: CupPlan | null): CommandResult {
  if (!plan) return chooseGame({ ...setup, cup: undefined }, setup.game);
  const cup = { ...(setup.cup ?? newCup(plan)), ...plan };
  return cup.results.length < cup.length ? { ...setup, cup } : 'not-allowed';
}

export function acceptBots(setup: Setup): CommandResult {
  if (setup.kind !== 'public') return 'not-allowed';
  if (!setup.isInLobby) return 'started';
  let table = started(setup);
  while (table.seats.length < Math.min(PUBLIC_SEATS_WITH_BOTS, maxSeats(table))) table = addSeat(table, 'medium');
  return table;
}

function moveSeat(setup: Setup, seatId: number, to: number): CommandResult {
  const from = setup.seats.findIndex(({ id }) => id === seatId);
  if (from < 0 || to >= setup.seats.length) return 'no-seat';
  const seats = setup.seats.filter(({ id }) => id !== seatId);
  seats.splice(to, 0, itemAt(setup.seats, from));
  return { ...setup, seats };
}

function letIn({ former = [], ...setup }: Setup, seatId: number): Setup {
  const isMeant = ({ id, why }: FormerSeat) => id === seatId && why === 'removed';
  return { ...setup, former: former.map((seat) => (isMeant(seat) ? { ...seat, why: 'left' } : seat)) };
}

export function arrange(setup: Setup, command: Command): CommandResult {
  if (!setup.isInLobby) return 'started';
  switch (command.type) {
    case 'addBot':
      return setup.seats.length < maxSeats(setup) ? addSeat(setup, command.level) : 'table-full';
    case 'moveSeat':
      return moveSeat(setup, command.seatId, command.to);
    case 'removeSeat':
      if (!setup.seats.some(({ id }) => id === command.seatId)) return 'no-seat';
      if (hostOf(setup)?.id === command.seatId) return 'not-allowed';
      return unseat(setup, ({ id }) => id === command.seatId, 'removed');
    case 'letIn':
      return letIn(setup, command.seatId);
    case 'lock':
      return { ...setup, isLocked: command.isLocked };
    case 'setOptions':
      return { ...setup, options: command.options };
    case 'setHouseRules':
      return { ...setup, houseRules: { ...setup.houseRules, [command.game]: command.options } };
    case 'chooseGame':
      return chooseGame(setup, command.game);
    case 'planCup':
      return planCup(setup, command.plan);
    default:
      return hasCompany(setup) ? started(setup) : 'seat-count';
  }
}
