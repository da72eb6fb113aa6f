import { indexesOf } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { ServerError } from '../log.ts';
import { TableClock } from './clock.ts';
import { CUE_MS, cueOf } from './cue.ts';
import { withMatchScored } from './cup.ts';
import { isWaiting } from './cup-seats.ts';
import type { Entry, MovesEntry, Setup, SetupEntry, ShownEntry, StoredSeat } from './entries.ts';
import { HostedMatch } from './hosted-match.ts';
import { hasStage, takenBack } from './seats.ts';
import type { Turn } from './turn.ts';

/** What a table's log adds up to. Only `apply` changes it, whichever process wrote the entry. */
export class LoggedTable {
  readonly clock = new TableClock();
  setup: Setup;
  /** The latest match. It stays through the next lobby. */
  match: HostedMatch | null = null;
  /** How many entries have taken effect, and their size as text. */
  length = 0;
  size = 0;
  /** How many of the match's moves a stage has shown. */
  shownOnStage = 0;
  private cue: { readonly name: string | null; readonly since: number; isShown: boolean } = {
    name: null,
    since: 0,
    isShown: true,
  };
  private readonly requestIds = new Set<string>();

  /** The first entry is still to be applied. */
  constructor(first: Entry) {
    if (!('setup' in first)) throw new ServerError('The log begins with a move.');
    this.setup = first.setup;
  }

  /** While it is, hands are told nothing new. */
  get isAheadOfStage(): boolean {
    return hasStage(this.setup) && this.hasUnshownMoves;
  }

  get awaitedCue(): string | null {
    return this.cue.isShown ? null : this.cue.name;
  }

  /** When a stage should have shown all that there is. Null once it has. */
  get stageDueAt(): number | null {
    const movesDueAt = this.match?.shownAt ?? 0;
    if (this.hasUnshownMoves) return movesDueAt;
    return this.awaitedCue === null ? null : Math.max(this.cue.since, this.setup.isInLobby ? 0 : movesDueAt) + CUE_MS;
  }

  get turn(): Turn | null {
    const turn = this.match?.turn ?? null;
    const isHeld = this.setup.isPaused || (this.isAheadOfStage && this.setup.kind !== 'fixed');
    return turn && isHeld ? { ...turn, shownAt: Infinity } : turn;
  }

  /** The holder's seat in the match, or else their index among the seats if they wait for the next. */
  guesserOf(holder: string): Seat | null {
    const waiting = this.setup.seats.findIndex((seat) => seat.holder === holder && isWaiting(seat));
    return this.match?.viewerOf(holder) ?? (waiting < 0 ? null : waiting);
  }

  hasRequest(id: string): boolean {
    return this.requestIds.has(id);
  }

  apply(entry: Entry, size: number): void {
    const hadStage = Boolean(this.setup.stagesVia?.length);
    if ('setup' in entry) this.applySetup(entry);
    else if ('guess' in entry) this.match?.guesses?.add(entry.guess);
    else if ('shown' in entry) this.applyShown(entry);
    else if ('cue' in entry) this.cue.isShown = true;
    else this.applyMoves(entry);
    const name = cueOf(this.setup);
    if (name !== this.cue.name) this.cue = { name, since: entry.at, isShown: false };
    // A stage that has just come starts from where the table stands.
    if (!hadStage) [this.shownOnStage, this.cue.isShown] = [this.match?.live.moveCount ?? 0, true];
    const hasCaughtUp = ('shown' in entry || 'cue' in entry) && this.stageDueAt === null;
    if (hasCaughtUp && this.setup.isStageLate) this.setup = { ...this.setup, isStageLate: undefined };
    this.clock.reach(entry.at);
    this.length++;
    this.size += size;
    if (entry.id) this.requestIds.add(entry.id);
  }

  private get hasUnshownMoves(): boolean {
    return this.match !== null && !this.setup.isInLobby && this.shownOnStage < this.match.live.moveCount;
  }

  private applySetup({ setup, start, at }: SetupEntry): void {
    const { match } = this;
    for (const { id, holder } of setup.seats) {
      const old = this.setup.seats.find((seat) => seat.id === id)?.holder;
      if (old && holder && old !== holder) match?.replaceHolder(old, holder);
    }
    const hasGone = (seat: StoredSeat) => isWaiting(seat) && !setup.seats.some(({ id }) => id === seat.id);
    for (const seat of indexesOf(this.setup.seats.map(hasGone), true).reverse()) match?.guesses?.removeSeat(seat);
    if (match && setup.isInLobby && match.live.toAct !== null) match.isCalledOff = true;
    if (start) this.match = new HostedMatch(setup.matchNumber, start, at);
    if (start) this.shownOnStage = 0;
    this.setup = setup;
  }

  private applyShown({ shown, at }: ShownEntry): void {
    const { match } = this;
    this.shownOnStage = shown;
    if (shown === match?.live.moveCount) match.shownAt = Math.max(match.shownAt, at);
  }

  private applyMoves(entry: MovesEntry): void {
    const seat = this.setup.seats[entry.seat];
    if (!this.match || !seat) throw new ServerError('The log has a move outside a match.');
    this.match.apply(entry);
    // A person's own move takes the seat back from a bot.
    if (entry.id && seat.standIn !== 'away') this.setup = takenBack(this.setup, seat, entry.at);
    if (this.match.outcome) this.setup = withMatchScored(this.setup, this.match.outcome);
  }
}
