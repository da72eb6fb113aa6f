import { MIN_PLAYERS } from '../core/checks.ts';
import type { Answer, TableRequest } from '../protocol/messages.ts';
import { serialQueue } from './queue.ts';
import { newCode } from './secrets.ts';
import type { Services } from './services.ts';
import { applyCommand } from './table/commands.ts';
import { newCup, STAGE_CUP } from './table/cup.ts';
import { startIfDue } from './table/due-changes.ts';
import type { Setup, SetupEntry } from './table/entries.ts';
import { dealMatch } from './table/hosted-match.ts';
import { addSeat, emptySetup, maxSeats } from './table/seats.ts';
import type { Tables } from './tables.ts';

type Request = TableRequest & { readonly id: string };

/** Other processes may fill a new public table first, but not time after time. */
const MOST_SEARCHES = 10;

/** Makes tables, and finds them for strangers. */
export class NewTables {
  private readonly tables: Tables;
  private readonly services: Services;
  private readonly findQueue = serialQueue();

  constructor(tables: Tables, services: Services) {
    this.tables = tables;
    this.services = services;
  }

  async make(holder: string, request: Request): Promise<Answer> {
    if (!this.tables.hasRoom) return { refusal: 'server-full' };
    const { game } = request;
    const now = Date.now();
    if (request.type === 'find') return this.findQueue(() => this.find(holder, request));
    if (request.type === 'stage') return this.create({ ...emptySetup('friends', game, now), cup: newCup(STAGE_CUP) });
    if (request.type === 'host') {
      const processId = this.services.processes.ownId;
      const context = { holder, processId, now, turn: null, winners: [], hasOtherTab: false };
      const setup = applyCommand(emptySetup('friends', game, now), { ...request, type: 'sit' }, context);
      return typeof setup === 'string' ? { refusal: setup } : this.create(setup);
    }
    const setup: Setup = { ...emptySetup('fixed', game, now), houseRules: { [game]: request.options } };
    const { length } = request.seats;
    if (length >= MIN_PLAYERS && length <= maxSeats(setup)) return this.create(request.seats.reduce(addSeat, setup));
    return { refusal: 'seat-count', detail: `It takes ${MIN_PLAYERS} to ${maxSeats(setup)}, not ${length}.` };
  }

  private async create(lobby: Setup): Promise<Answer> {
    const { store, times, random, log } = this.services;
    const at = lobby.gatheredAt;
    const setup = startIfDue(lobby, at, times);
    const entry: SetupEntry = { at, setup, start: setup.isInLobby ? undefined : dealMatch(setup, random) };
    for (;;) {
      const code = newCode();
      const result = await store.append(code, 0, JSON.stringify(entry));
      if (result === 'refused') return { refusal: 'unavailable' };
      if (result === 'taken') continue;
      log.info({ game: setup.game, kind: setup.kind }, 'A table was made.');
      return { code };
    }
  }

  /** Sits down at the game's public table, and puts a new one in its place if it has started, gone or failed. */
  private async find(holder: string, request: Request & { type: 'find' }): Promise<Answer> {
    const { store } = this.services;
    const { game } = request;
    for (let tries = 0; tries < MOST_SEARCHES; tries++) {
      const code = await store.publicTable(game);
      const refusal = code === null ? 'no-table' : await this.sitAt(code, holder, request);
      if (code !== null && refusal === null) return { code };
      if (refusal === 'server-full' || refusal === 'unavailable') return { refusal };
      const made = await this.create(emptySetup('public', game, Date.now()));
      if (made.code === undefined) return made;
      await store.replacePublicTable(game, code, made.code);
    }
    return { refusal: 'unavailable' };
  }

  private async sitAt(code: string, holder: string, { game, face, id }: Request & { type: 'find' }) {
    const table = await this.tables.load(code);
    if (typeof table === 'string') return table;
    return table.logged.setup.game === game ? table.handle(holder, { type: 'sit', name: '', face, id }) : 'started';
  }
}
