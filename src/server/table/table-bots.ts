import { setTimeout as sleep } from 'node:timers/promises';
import type { Level } from '../../core/players.ts';
import type { Seat } from '../../core/rules.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import { STAND_IN_LEVEL } from '../../protocol/table.ts';
import type { BotTurn } from '../../room/room.ts';
import { DatabaseDown } from '../database/database.ts';
import { ServerError } from '../log.ts';
import type { Services } from '../services.ts';
import type { Setup } from './entries.ts';
import type { LoggedTable } from './logged-table.ts';
import { type Proposal, proposeBotMove } from './proposals.ts';
import { hasLeft, isPresent } from './seats.ts';

/** What bots need of their table. */
interface BotPorts {
  /** The way that people's moves go too. */
  change(propose: () => Proposal): Promise<RefusalCode | null>;
  onError(error: unknown): void;
  /** `isStuck` has changed. */
  onStuck(): void;
}

/** One failure is put right too quickly to be worth a word. */
const FAILURES_TOLD = 2;
const LONGEST_RETRY_MS = 30_000;

const isAttended = ({ seats }: Setup) => seats.some((seat) => isPresent(seat) && !hasLeft(seat));

/** While everyone is away or has left, nobody stands in, so the match waits for them. */
function levelAt(setup: Setup, index: Seat): Level | null {
  const seat = setup.seats[index];
  if (!seat) return null;
  if (seat.player !== 'human') return seat.player;
  return seat.standIn !== null && isAttended(setup) ? STAND_IN_LEVEL : null;
}

/** Gets the moves of one table's bots and stand-ins. No move is ever made up in a bot's name: it tries again. */
export class TableBots {
  private readonly table: LoggedTable;
  private readonly services: Services;
  private readonly ports: BotPorts;
  private current: { readonly key: string; readonly controller: AbortController } | null = null;
  private failures = 0;

  constructor(table: LoggedTable, services: Services, ports: BotPorts) {
    this.table = table;
    this.services = services;
    this.ports = ports;
  }

  get isStuck(): boolean {
    return this.failures >= FAILURES_TOLD;
  }

  /** Call it after every change. It starts the turn of the bot that is to act, and ends any other. */
  update(): void {
    const { setup, match } = this.table;
    const due = this.table.turn;
    const level = due && due.shownAt < Infinity ? levelAt(setup, due.seat) : null;
    const key = `${match?.number} ${match?.live.moveCount} ${level}`;
    if (key === this.current?.key) return;
    this.stop();
    if (!match || !due || !level) return;
    const { seat, shownAt } = due;
    const controller = new AbortController();
    this.current = { key, controller };
    const turn = { seat, level, view: match.live.view(seat), moveCount: match.live.moveCount };
    const dueAt = setup.kind === 'fixed' ? 0 : shownAt + this.services.times.botThinking;
    void this.play(turn, dueAt, controller.signal);
  }

  stop(): void {
    this.current?.controller.abort();
    this.current = null;
    this.setFailures(0);
  }

  private async play(turn: BotTurn, dueAt: number, signal: AbortSignal): Promise<void> {
    const { table, services, ports } = this;
    while (!signal.aborted) {
      try {
        const move = await this.think(turn, dueAt, signal);
        const refusal = await ports.change(() => (signal.aborted ? null : proposeBotMove(table, turn, move, services)));
        if (refusal && refusal !== 'unavailable') throw new ServerError(`A bot’s move was refused as ${refusal}.`);
      } catch (error) {
        if (!signal.aborted && !(error instanceof DatabaseDown)) {
          ports.onError(error);
          this.setFailures(this.failures + 1);
        }
      }
      const waitMs = Math.min(LONGEST_RETRY_MS, services.times.botRetry * 2 ** Math.max(0, this.failures - 1));
      if (!signal.aborted) await sleep(waitMs, null, { ref: false });
    }
  }

  private async think(turn: BotTurn, dueAt: number, signal: AbortSignal): Promise<string> {
    const { times, processes, bots } = this.services;
    const { setup, clock } = this.table;
    // Any process may move a bot. So that only one thinks, the others leave it to that of the first person present.
    const first = setup.seats.find(({ via }) => via !== null && processes.isAlive(via))?.via ?? processes.ownId;
    if (first !== processes.ownId) await sleep(Math.max(0, dueAt - clock.now()) + times.botBackup, null, { signal });
    const move = await bots.ask(turn, { table: this.table, hasPeople: isAttended(setup) }, signal);
    if (dueAt > clock.now()) await sleep(dueAt - clock.now(), null, { signal });
    return move;
  }

  private setFailures(failures: number): void {
    const wasStuck = this.isStuck;
    this.failures = failures;
    if (this.isStuck !== wasStuck) this.ports.onStuck();
  }
}
