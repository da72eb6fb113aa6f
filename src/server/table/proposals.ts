import type { Command, CueRequest, GuessRequest, MoveRequest, ShownRequest } from '../../protocol/messages.ts';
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

export type TableChange = (Command | MoveRequest | GuessRequest | ShownRequest | CueRequest) & { readonly id: string };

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
  { clock, setup }: LoggedTable,
  match: HostedMatch,
  { id, seat, moves, moveCount }: Pick<MovesEntry, 'id' | 'seat' | 'moves'> & { readonly moveCount: number },
  { random }: Services,
): Proposal {
  if (match.isCutShort) return 'too-long';
  if (setup.isPaused) return 'paused';
  const verdict = match.isCalledOff ? 'stale' : match.live.propose({ seat, moves, isBot: !id }, moveCount);
  return typeof verdict === 'string' ? verdict : { at: clock.now(), id, seat, moves, deal: match.longerDeal(random) };
}

export function proposeBotMove(table: LoggedTable, { seat, moveCount }: BotTurn, move: string, services: Services) {
  return table.match ? proposeMoves(table, table.match, { seat, moves: [move], moveCount }, services) : 'not-started';
}

function proposeInMatch(
  table: LoggedTable,
  request: Exclude<TableChange, Command | CueRequest>,
  holder: string,
  services: Services,
): Proposal {
  const { match, clock } = table;
  if (!match) return 'not-started';
  if (match.number !== request.match) return 'stale';
  if (request.type === 'shown') {
    if (request.moveCount > match.live.moveCount) return 'stale';
    return request.moveCount > table.shownOnStage ? { at: clock.now(), shown: request.moveCount } : null;
  }
  const seat = request.type === 'move' ? match.viewerOf(holder) : table.guesserOf(holder);
  if (seat === null) return 'not-seated';
  if (request.type === 'move') return proposeMoves(table, match, { ...request, seat }, services);
  if (!match.turn || !match.guesses?.allows(seat, request.moveCount, match.live.view(null))) return 'stale';
  return { at: clock.now(), id: request.id, guess: { seat, isTrue: request.isTrue } };
}

export function proposeRequest(table: LoggedTable, request: TableChange, sender: Sender, services: Services): Proposal {
  const { setup, match } = table;
  if (table.hasRequest(request.id)) return null;
  if (request.type === 'shownCue')
    return request.cue === table.awaitedCue ? { at: table.clock.now(), cue: request.cue } : null;
  if ('match' in request) return proposeInMatch(table, request, sender.holder, services);
  const { processes, times, limits } = services;
  if (table.size >= limits.logSize && request.type !== 'back') return 'too-long';
  const now = table.clock.now();
  const [turn, winners] = [table.turn, setup.isInLobby ? [] : (match?.winners ?? [])];
  const result = applyCommand(setup, request, { ...sender, processId: processes.ownId, now, turn, winners });
  return typeof result === 'string'
    ? result
    : proposeSetup(table, startIfDue(result, now, times), services, request.id);
}
