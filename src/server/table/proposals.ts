import type { Command, MoveRequest } from '../../protocol/messages.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import type { BotTurn } from '../../room/room.ts';
import type { Services } from '../services.ts';
import { applyCommand } from './commands.ts';
import { startIfDue } from './due-changes.ts';
import type { Entry, MovesEntry, Setup } from './entries.ts';
import { dealMatch, type HostedMatch } from './hosted-match.ts';
import type { LoggedTable } from './logged-table.ts';

/** The entry that would do what was asked, or why none may. Null if there is nothing to change. */
export type Proposal = Entry | RefusalCode | null;

export type TableChange = (Command | MoveRequest) & { readonly id: string };

export interface Sender {
  readonly holder: string;
  /** Whether the holder has the table open twice. */
  readonly hasOtherTab: boolean;
}

export function proposeSetup(table: LoggedTable, setup: Setup, { random }: Services, id?: string): Proposal {
  if (setup === table.setup) return null;
  const start = setup.matchNumber > table.setup.matchNumber ? dealMatch(setup, random) : undefined;
  return { at: table.clock.now(), id, setup, start };
}

function proposeMoves(
  { clock }: LoggedTable,
  match: HostedMatch,
  { id, seat, moves, moveCount }: Pick<MovesEntry, 'id' | 'seat' | 'moves'> & { readonly moveCount: number },
  { random }: Services,
): Proposal {
  if (match.isCutShort) return 'too-long';
  const verdict = match.isCalledOff ? 'stale' : match.live.propose({ seat, moves, isBot: !id }, moveCount);
  return typeof verdict === 'string' ? verdict : { at: clock.now(), id, seat, moves, deal: match.longerDeal(random) };
}

export function proposeBotMove(table: LoggedTable, { seat, moveCount }: BotTurn, move: string, services: Services) {
  return table.match ? proposeMoves(table, table.match, { seat, moves: [move], moveCount }, services) : 'not-started';
}

export function proposeRequest(table: LoggedTable, request: TableChange, sender: Sender, services: Services): Proposal {
  const { setup, match } = table;
  if (table.hasRequest(request.id)) return null;
  if (request.type === 'move') {
    if (!match) return 'not-started';
    if (match.number !== request.match) return 'stale';
    const seat = match.viewerOf(sender.holder);
    return seat === null ? 'not-seated' : proposeMoves(table, match, { ...request, seat }, services);
  }
  const { processes, times, limits } = services;
  if (table.size >= limits.logSize && request.type !== 'back') return 'too-long';
  const now = table.clock.now();
  const [turn, winners] = [match?.turn ?? null, setup.isInLobby ? [] : (match?.winners ?? [])];
  const result = applyCommand(setup, request, { ...sender, processId: processes.ownId, now, turn, winners });
  return typeof result === 'string'
    ? result
    : proposeSetup(table, startIfDue(result, now, times), services, request.id);
}
