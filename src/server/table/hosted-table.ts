import { setTimeout as sleep } from 'node:timers/promises';
import type { Level } from '../../core/players.ts';
import type { Random, Seat } from '../../core/rules.ts';
import type { Command, MoveRequest } from '../../protocol/messages.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import { STAND_IN_LEVEL } from '../../protocol/table.ts';
import type { MoveRefusal } from '../../room/connection.ts';
import type { BotTurn, Commit, RoomPorts } from '../../room/room.ts';
import type { BotPool } from '../bots/pool.ts';
import { DatabaseDown, type TableStore } from '../database/table-store.ts';
import type { Limits, Times } from '../limits.ts';
import { serialQueue } from '../queue.ts';
import { applyCommand } from './commands.ts';
import { type Device, Devices } from './devices.ts';
import { startIfDue, withDueChanges } from './due-changes.ts';
import type { Entry, MovesEntry, Setup, SetupEntry } from './entries.ts';
import { dealMatch, HostedMatch } from './hosted-match.ts';
import { hasLeft, isPresent, takenBack } from './seats.ts';

/** What a table needs of its process. */
export interface TableServices {
  readonly processId: string;
  readonly store: TableStore;
  readonly bots: Pick<BotPool, 'ask'>;
  readonly times: Times;
  readonly limits: Limits;
  /** Shuffles the cards. */
  readonly random: Random;
  isAlive(processId: string): boolean;
  onError(error: unknown): void;
}

type Rows = readonly { readonly n: number; readonly entry: Entry }[];

/** After a failed write, the server's own entries wait this long. */
const RETRY_MS = 1000;
const LONGEST_BOT_RETRY_MS = 30_000;

/**
 * One process's copy of a table. It owns nothing: every change is an entry that takes effect only once the log has it,
 * and an entry that loses the race for its number is worked out again after reading the winner.
 */
export class HostedTable {
  readonly code: string;
  readonly devices: Devices;
  setup: Setup;
  /** How many of the log's entries have taken effect. */
  length = 0;
  /** When a request or a device last came or went. */
  usedAt = Date.now();
  private readonly services: TableServices;
  private readonly openedAt = Date.now();
  private readonly requestIds = new Set<string>();
  private readonly queue = serialQueue();
  private match: HostedMatch | null = null;
  /** The last write of a bot, which does not go through the queue. */
  private botWrite: Promise<unknown> = Promise.resolve();
  private isLive = false;
  private isStoringDueChanges = false;
  private botRetryAt = Infinity;

  /** Only the last match is played through again. */
  constructor(code: string, first: SetupEntry, rows: Rows, services: TableServices) {
    this.code = code;
    this.services = services;
    this.devices = new Devices(code, services.times);
    this.setup = first.setup;
    this.length = Math.max(
      0,
      rows.findLastIndex(({ entry }) => 'start' in entry),
    );
    for (const { entry } of rows) if (entry.id) this.requestIds.add(entry.id);
    for (const { n, entry } of rows) this.apply(n, entry);
    this.isLive = true;
    this.match?.room.runBots();
  }

  addDevice(device: Device): void {
    this.devices.add(device, this.setup, this.match);
    // A watcher is counted at the next tick, by when many have sat down.
    if (this.setup.seats.some(({ holder }) => holder === device.holder)) this.storeDueChanges();
  }

  removeDevice(device: Device): void {
    this.devices.remove(device, this.setup);
    this.usedAt = Date.now();
  }

  /** Null once the request has taken effect, now or earlier. Throws `DatabaseDown` if that cannot be known. */
  handle(holder: string, request: (Command | MoveRequest) & { readonly id: string }): Promise<RefusalCode | null> {
    this.usedAt = Date.now();
    return this.untilSettled(() => {
      if (this.requestIds.has(request.id)) return null;
      return request.type === 'move' ? this.move(holder, request) : this.command(holder, request);
    });
  }

  async catchUp(): Promise<void> {
    for (const { n, entry } of await this.services.store.read(this.code, this.length)) this.apply(n, entry);
  }

  /** Does whatever has fallen due. */
  storeDueChanges(): void {
    if (this.isStoringDueChanges || Date.now() < this.services.store.troubleAt + RETRY_MS) return;
    if (Date.now() >= this.botRetryAt) {
      this.botRetryAt = Infinity;
      this.match?.room.runBots();
    }
    if (this.dueSetup() === this.setup) {
      this.devices.forgetArrivals();
      return;
    }
    this.isStoringDueChanges = true;
    this.untilSettled(() => this.change(this.dueSetup()))
      .then((refusal) => refusal ?? this.devices.forgetArrivals(), this.services.onError)
      .finally(() => {
        this.isStoringDueChanges = false;
      });
  }

  close(): void {
    this.isLive = false;
    this.match?.room.close();
  }

  /** A refusal stands only if it was worked out from the whole log. */
  private untilSettled(attempt: () => Promise<RefusalCode | null> | RefusalCode | null): Promise<RefusalCode | null> {
    return this.queue(async () => {
      for (;;) {
        // The room refuses every move while a bot's is being written, even one that another process has overtaken.
        const { botWrite } = this;
        await botWrite;
        const { length } = this;
        const refusal = await attempt();
        if (refusal === null) return null;
        await this.catchUp();
        if (this.length === length && botWrite === this.botWrite) return refusal;
      }
    });
  }

  private dueSetup(): Setup {
    const { times, processId, isAlive, store } = this.services;
    const now = Date.now();
    const isRecovering = now < Math.max(this.openedAt, store.troubleAt) + times.recovery;
    const turn = this.match?.turn ?? null;
    return withDueChanges(this.setup, { now, times, processId, isAlive, isRecovering, presence: this.devices, turn });
  }

  private command(holder: string, command: Command & { readonly id: string }) {
    const { processId, times, limits } = this.services;
    if (this.length >= limits.entriesPerTable && command.type !== 'back') return 'too-long';
    const now = Date.now();
    const winners = this.setup.isInLobby ? [] : (this.match?.winners ?? []);
    const [turn, hasOtherTab] = [this.match?.turn ?? null, this.devices.countOf(holder) > 1];
    const result = applyCommand(this.setup, command, { holder, processId, now, turn, winners, hasOtherTab });
    return typeof result === 'string' ? result : this.change(startIfDue(result, now, times), command.id);
  }

  private move(holder: string, request: MoveRequest & { readonly id: string }) {
    const { match } = this;
    if (!match) return 'not-started';
    if (match.number !== request.match) return 'stale';
    const seat = match.viewerOf(holder);
    return seat === null
      ? 'not-seated'
      : match.room.submit(seat, request.moves, request.moveCount, { requestId: request.id });
  }

  private change(setup: Setup, id?: string): Promise<MoveRefusal | null> | null {
    if (setup === this.setup) return null;
    const start = setup.matchNumber > this.setup.matchNumber ? dealMatch(setup, this.services.random) : undefined;
    return this.append({ at: Date.now(), id, setup, start });
  }

  private async append(entry: Entry): Promise<MoveRefusal | null> {
    const n = this.length;
    const result = await this.services.store.append(this.code, n, entry);
    if (result !== 'stored') return result === 'taken' ? 'stale' : 'unavailable';
    this.apply(n, entry);
    return null;
  }

  /** The one way in which a table changes, whichever process wrote the entry. */
  private apply(n: number, entry: Entry): void {
    if (n !== this.length) return;
    if ('setup' in entry) this.applySetup(entry);
    else this.applyMoves(entry);
    this.length++;
    if (entry.id) this.requestIds.add(entry.id);
  }

  private applySetup({ setup, start, at }: SetupEntry): void {
    const { match } = this;
    const botBefore = match?.turn && this.botAt(match.turn.seat);
    for (const { id, holder } of setup.seats) {
      const old = this.setup.seats.find((seat) => seat.id === id)?.holder;
      if (old && holder && old !== holder) match?.replaceHolder(old, holder);
    }
    if (setup.isInLobby && match?.turn) match.callOff();
    this.setup = setup;
    if (start) {
      match?.room.close();
      this.match = new HostedMatch(setup.matchNumber, start, at, this.roomPorts());
    }
    this.devices.sendTable(setup, this.match);
    if (start || botBefore !== (match?.turn && this.botAt(match.turn.seat))) this.match?.room.runBots();
  }

  private applyMoves(entry: MovesEntry): void {
    const { match, setup } = this;
    const seat = setup.seats[entry.seat];
    if (!match || !seat) throw new Error('A table’s log has a move outside a match.');
    // A person's own move takes the seat back from a bot.
    if (entry.id && seat.standIn !== 'away') this.setup = takenBack(setup, seat, entry.at);
    const hadBotFailed = match.botFailures > 0;
    match.adopt(entry);
    this.devices.sendMoves(this.setup, match, entry);
    if (this.setup !== setup || !match.turn || hadBotFailed) this.devices.sendTable(this.setup, match);
  }

  private roomPorts(): RoomPorts {
    return {
      store: (commit) => this.storeMoves(commit),
      botAt: (seat) => this.botAt(seat),
      askBot: (turn, signal) => this.askBot(turn, signal),
      onBotError: (error) => this.retryBot(error),
    };
  }

  /** No move is ever made up in a bot's name: it tries again, and the table is told why it waits. */
  private retryBot(error: unknown): void {
    const { match } = this;
    const isRefusal = error instanceof Error && (error.cause === 'stale' || error.cause === 'unavailable');
    this.botRetryAt = 0;
    if (isRefusal || error instanceof DatabaseDown || !match) return;
    this.botRetryAt =
      Date.now() + Math.min(LONGEST_BOT_RETRY_MS, this.services.times.botRetry * 2 ** match.botFailures);
    match.botFailures++;
    this.services.onError(error);
    this.devices.sendTable(this.setup, match);
  }

  private storeMoves({ seat, moves, requestId }: Commit): Promise<MoveRefusal | null> {
    const deal = this.match?.longerDeal(this.services.random);
    const stored = this.append({ at: Date.now(), id: requestId, seat, moves, deal });
    if (requestId === undefined) {
      this.botWrite = stored.then((refusal) => refusal && this.catchUp()).catch(this.services.onError);
    }
    return stored;
  }

  /** While everyone is away or has left, nobody stands in, so the match waits for them. */
  private botAt(index: Seat): Level | null {
    const seat = this.setup.seats[index];
    if (!seat || !this.isLive) return null;
    if (seat.player !== 'human') return seat.player;
    const isAttended = this.setup.seats.some((other) => isPresent(other) && !hasLeft(other));
    return seat.standIn !== null && isAttended ? STAND_IN_LEVEL : null;
  }

  private async askBot(turn: BotTurn, signal: AbortSignal): Promise<string> {
    const { times, processId, isAlive, bots } = this.services;
    // The room asks from inside `adopt`, before the match has allowed for showing that move.
    await Promise.resolve();
    const dueAt = this.setup.kind === 'fixed' ? 0 : (this.match?.turn?.shownAt ?? 0) + times.botThinking;
    // Any process may move a bot. So that only one thinks, the others leave it to that of the first person present.
    const first = this.setup.seats.find(({ via }) => via !== null && isAlive(via))?.via ?? processId;
    if (first !== processId) await sleep(Math.max(0, dueAt - Date.now()) + times.botBackup, null, { signal });
    const move = await bots.ask(turn, signal);
    if (dueAt > Date.now()) await sleep(dueAt - Date.now(), null, { signal });
    return move;
  }
}
