import { readCode } from '../protocol/codes.ts';
import type { Answer, Request } from '../protocol/messages.ts';
import type { RefusalCode } from '../protocol/refusals.ts';
import type { Reaction } from '../protocol/table.ts';
import { DatabaseDown, type TableStore } from './database/table-store.ts';
import type { Limits } from './limits.ts';
import { send } from './packets.ts';
import type { RateLimits } from './rate-limits.ts';
import { idOf, readRequest } from './requests.ts';
import type { Device } from './table/devices.ts';
import type { HostedTable } from './table/hosted-table.ts';
import { seatOf } from './table/seats.ts';
import type { Tables } from './tables.ts';

export interface RequestServices {
  readonly tables: Tables;
  readonly store: TableStore;
  readonly rates: RateLimits;
  readonly limits: Limits;
}

/** More tabs than this on one seat count as watchers do. */
const TABS_PER_SEAT = 8;

const answerOf = (refusal: RefusalCode | null): Answer => (refusal ? { refusal } : {});

/** One socket, from its connection to its end: it checks each request, and passes it to the table. */
export class RequestHandler {
  private readonly device: Device;
  private readonly socketId: string;
  private readonly address: string;
  private readonly services: RequestServices;
  private table: HostedTable | null = null;
  private inFlight = 0;
  private isClosed = false;

  constructor(device: Device, socketId: string, address: string, services: RequestServices) {
    this.device = device;
    this.socketId = socketId;
    this.address = address;
    this.services = services;
  }

  /** Never rejects. */
  async handle(message: unknown): Promise<void> {
    const { device } = this;
    const request = readRequest(message);
    const id = 'id' in request ? request.id : idOf(message);
    const answer = await this.answer(request);
    if (id === device.answered) device.answered = undefined;
    else send(device.socket, 'answer', id, answer);
  }

  close(): void {
    this.isClosed = true;
    this.table?.removeDevice(this.device);
  }

  private async answer(request: Request | Answer): Promise<Answer> {
    const { rates, limits, tables } = this.services;
    // It may be a second copy of a request that will yet be stored, so it must not be refused.
    if (this.inFlight >= limits.requestsInFlight) return { retry: true };
    this.inFlight++;
    try {
      if (await rates.isSpent('requests', this.socketId)) return { refusal: 'too-fast' };
      const answer = 'id' in request ? await this.serve(request) : request;
      const isMoveMade = 'id' in request && request.type === 'move' && !answer.refusal;
      if (!isMoveMade) await rates.take('requests', this.socketId);
      return answer;
    } catch (error) {
      tables.onError(error);
      return error instanceof DatabaseDown ? { retry: true } : { refusal: 'unavailable' };
    } finally {
      this.inFlight--;
    }
  }

  private async serve(request: Request): Promise<Answer> {
    const { tables, rates } = this.services;
    const { table, device } = this;
    switch (request.type) {
      case 'create':
      case 'host':
      case 'find':
        return (await rates.take('newTables', this.address))
          ? tables.make(device.holder, request)
          : answerOf('too-fast');
      case 'open':
        return answerOf(await this.open(request.code));
      case 'sync':
        await table?.catchUp();
        return {};
      case 'react':
        return answerOf(table ? await this.react(table, request.reaction) : 'no-table');
      default:
        return answerOf(table ? await table.handle(device.holder, request) : 'no-table');
    }
  }

  private async open(typed: string): Promise<RefusalCode | null> {
    const { tables, rates, limits } = this.services;
    const { holder } = this.device;
    const code = readCode(typed);
    const table = code === null ? 'no-table' : await tables.load(code);
    const isSeated = typeof table !== 'string' && seatOf(table.setup, holder) !== undefined;
    // After too many wrong codes a right one gets the same answer, so that none can be found. A seat always opens.
    if (table === 'no-table') return (await rates.take('wrongCodes', this.address)) ? table : 'too-fast';
    if (!isSeated && (await rates.isSpent('wrongCodes', this.address))) return 'too-fast';
    if (table === 'server-full') return table;
    const hasOwnPlace = isSeated && table.devices.countOf(holder) < TABS_PER_SEAT;
    if (!hasOwnPlace && table.devices.size >= limits.devicesAtTable) return 'table-full';
    if (this.isClosed) return 'closed';
    this.table?.removeDevice(this.device);
    this.table = table;
    table.addDevice(this.device);
    return null;
  }

  private async react(table: HostedTable, reaction: Reaction): Promise<RefusalCode | null> {
    const { rates, store } = this.services;
    const seat = table.setup.seats.findIndex(({ holder }) => holder === this.device.holder);
    if (seat < 0) return 'not-seated';
    if (!(await rates.take('reactions', this.device.holder))) return 'too-fast';
    table.devices.sendReaction({ seat, reaction });
    store.notify({ code: table.code, reaction: { seat, reaction } });
    return null;
  }
}
