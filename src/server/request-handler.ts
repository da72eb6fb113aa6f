import { readCode } from '../protocol/codes.ts';
import type { Answer, Request } from '../protocol/messages.ts';
import type { RefusalCode } from '../protocol/refusals.ts';
import type { Reaction, Role } from '../protocol/table.ts';
import { DatabaseDown } from './database/database.ts';
import { SHARE_FOR_WATCHERS } from './memory.ts';
import { isAbusive } from './name-filter.ts';
import type { NewTables } from './new-tables.ts';
import type { RateLimits } from './rate-limits.ts';
import { readRequest } from './requests.ts';
import type { Services } from './services.ts';
import type { Device } from './table/devices.ts';
import { type HostedTable, reportError } from './table/hosted-table.ts';
import { tidyName } from './table/names.ts';
import { seatOf } from './table/seats.ts';
import type { Tables } from './tables.ts';

export interface RequestServices extends Services {
  readonly tables: Tables;
  readonly newTables: NewTables;
  readonly rates: RateLimits;
  readonly hasNameFilter: boolean;
}

/** More tabs than this on one seat count as watchers do. */
const TABS_PER_SEAT = 8;

const STAGE_REPORTS: readonly Request['type'][] = ['shown', 'shownCue'];
const STAGE_REQUESTS: readonly Request['type'][] = ['open', 'sync', ...STAGE_REPORTS];

const answerOf = (refusal: RefusalCode | null): Answer => (refusal ? { refusal } : {});

/** One socket, from its connection to its end: it checks each request, and passes it to the table. */
export class RequestHandler {
  private device: Device;
  private readonly address: string;
  private readonly services: RequestServices;
  private table: HostedTable | null = null;
  private inFlight = 0;
  private isClosed = false;

  constructor(device: Device, address: string, services: RequestServices) {
    this.device = device;
    this.address = address;
    this.services = services;
  }

  /** Never rejects. */
  async answer(message: unknown): Promise<Answer> {
    const { rates, limits, metrics } = this.services;
    const { id } = this.device.socket;
    // It may be a second copy of a request that will yet be stored, so it must not be refused.
    if (this.inFlight >= limits.requestsInFlight) return { retry: true };
    const arrivedAt = performance.now();
    this.inFlight++;
    try {
      const request = (await rates.check('requests', id)) ?? readRequest(message);
      const answer = 'id' in request ? await this.serve(request) : request;
      const isMoveMade = 'id' in request && request.type === 'move' && !answer.refusal;
      if (isMoveMade) metrics.moveDelay.record((performance.now() - arrivedAt) / 1000);
      else await rates.take('requests', id);
      return answer;
    } catch (error) {
      reportError(this.services, this.table?.code, error);
      return error instanceof DatabaseDown ? { retry: true } : { refusal: 'unavailable' };
    } finally {
      this.inFlight--;
    }
  }

  close(): void {
    this.isClosed = true;
    this.table?.removeDevice(this.device);
  }

  private async serve(request: Request): Promise<Answer> {
    const { newTables, rates, hasNameFilter } = this.services;
    const { table, device } = this;
    // The name as it would be shown. One that is too long is refused later, without the cost of filtering it.
    if (hasNameFilter && 'name' in request && isAbusive(tidyName(request.name) ?? '')) return answerOf('rude-name');
    const isAllowed =
      device.role === 'stage' ? STAGE_REQUESTS.includes(request.type) : !STAGE_REPORTS.includes(request.type);
    if (!isAllowed) return answerOf('not-allowed');
    switch (request.type) {
      case 'create':
      case 'host':
      case 'stage':
      case 'find':
        return (await rates.take('newTables', this.address)) ?? newTables.make(device.holder, request);
      case 'open':
        return this.open(request.code, request.role ?? 'table');
      case 'setRole':
        device.role = request.role;
        table?.devices.release();
        return {};
      case 'sync':
        await table?.catchUp();
        return {};
      case 'react':
        return table ? this.react(table, request.reaction) : answerOf('no-table');
      default:
        return answerOf(table ? await table.handle(device.holder, request) : 'no-table');
    }
  }

  private async open(typed: string, role: Role): Promise<Answer> {
    const { tables, rates, limits } = this.services;
    // Everyone can see a stage, so it shows no hand, whatever its token.
    const holder = role === 'stage' ? 'stage' : this.device.holder;
    const code = readCode(typed);
    if (code === null) return answerOf('no-table');
    const table = await tables.load(code);
    if (table === 'no-table') return (await rates.takeWrongCode(this.address, code)) ?? answerOf(table);
    // After too many wrong codes a right one gets the same answer, so that none can be found. A seat always opens.
    const isSeated = typeof table !== 'string' && seatOf(table.logged.setup, holder) !== undefined;
    const spent = isSeated ? null : await rates.check('wrongCodes', this.address);
    if (spent) return spent;
    if (typeof table === 'string') return answerOf(table);
    const hasOwnPlace = isSeated && table.devices.countOf(holder) < TABS_PER_SEAT;
    if (!hasOwnPlace && table.devices.size >= limits.devicesAtTable) return answerOf('table-full');
    if (!hasOwnPlace && tables.memoryShare >= SHARE_FOR_WATCHERS) return answerOf('server-full');
    if (this.isClosed) return answerOf('closed');
    this.table?.removeDevice(this.device);
    this.table = table;
    this.device = { ...this.device, holder, role: this.device.role === 'stage' ? 'stage' : role };
    table.addDevice(this.device);
    return {};
  }

  private async react(table: HostedTable, reaction: Reaction): Promise<Answer> {
    const { rates, store } = this.services;
    const seat = table.logged.setup.seats.findIndex(({ holder }) => holder === this.device.holder);
    if (seat < 0) return answerOf('not-seated');
    const refused = await rates.take('reactions', this.device.holder);
    if (refused) return refused;
    table.devices.sendReaction({ seat, reaction });
    store.notices.send({ code: table.code, reaction: { seat, reaction } });
    return {};
  }
}
