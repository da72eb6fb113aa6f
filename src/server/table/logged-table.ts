import { ServerError } from '../log.ts';
import { TableClock } from './clock.ts';
import type { Entry, MovesEntry, Setup, SetupEntry } from './entries.ts';
import { HostedMatch } from './hosted-match.ts';
import { takenBack } from './seats.ts';

/** What a table's log adds up to. Only `apply` changes it, whichever process wrote the entry. */
export class LoggedTable {
  readonly clock = new TableClock();
  setup: Setup;
  /** The latest match. It stays through the next lobby. */
  match: HostedMatch | null = null;
  /** How many entries have taken effect, and their size as text. */
  length = 0;
  size = 0;
  private readonly requestIds = new Set<string>();

  /** The first entry is still to be applied. */
  constructor(first: Entry) {
    if (!('setup' in first)) throw new ServerError('The log begins with a move.');
    this.setup = first.setup;
  }

  hasRequest(id: string): boolean {
    return this.requestIds.has(id);
  }

  apply(entry: Entry, size: number): void {
    if ('setup' in entry) this.applySetup(entry);
    else this.applyMoves(entry);
    this.clock.reach(entry.at);
    this.length++;
    this.size += size;
    if (entry.id) this.requestIds.add(entry.id);
  }

  private applySetup({ setup, start, at }: SetupEntry): void {
    const { match } = this;
    for (const { id, holder } of setup.seats) {
      const old = this.setup.seats.find((seat) => seat.id === id)?.holder;
      if (old && holder && old !== holder) match?.replaceHolder(old, holder);
    }
    if (match && setup.isInLobby && match.live.toAct !== null) match.isCalledOff = true;
    this.setup = setup;
    if (start) this.match = new HostedMatch(setup.matchNumber, start, at);
  }

  private applyMoves(entry: MovesEntry): void {
    const seat = this.setup.seats[entry.seat];
    if (!this.match || !seat) throw new ServerError('The log has a move outside a match.');
    this.match.apply(entry);
    // A person's own move takes the seat back from a bot.
    if (entry.id && seat.standIn !== 'away') this.setup = takenBack(this.setup, seat, entry.at);
  }
}
