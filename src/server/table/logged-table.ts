import { ServerError } from '../log.ts';
import { TableClock } from './clock.ts';
import { withMatchScored } from './cup.ts';
import type { Entry, MovesEntry, Setup, SetupEntry, ShownEntry } from './entries.ts';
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
  private readonly requestIds = new Set<string>();

  /** The first entry is still to be applied. */
  constructor(first: Entry) {
    if (!('setup' in first)) throw new ServerError('The log begins with a move.');
    this.setup = first.setup;
  }

  /** While it is, hands are told nothing new. */
  get isAheadOfStage(): boolean {
    const { setup, match } = this;
    return match !== null && !setup.isInLobby && hasStage(setup) && this.shownOnStage < match.live.moveCount;
  }

  get turn(): Turn | null {
    const turn = this.match?.turn ?? null;
    const isHeld = this.setup.isPaused || (this.isAheadOfStage && this.setup.kind !== 'fixed');
    return turn && isHeld ? { ...turn, shownAt: Infinity } : turn;
  }

  hasRequest(id: string): boolean {
    return this.requestIds.has(id);
  }

  apply(entry: Entry, size: number): void {
    if ('setup' in entry) this.applySetup(entry);
    else if ('guess' in entry) this.match?.guesses?.add(entry.guess);
    else if ('shown' in entry) this.applyShown(entry);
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
    if (start) this.match = new HostedMatch(setup.matchNumber, start, at);
    // A stage that has just come starts from where the match stands.
    if (start || !this.setup.stagesVia?.length) this.shownOnStage = this.match?.live.moveCount ?? 0;
    this.setup = setup;
  }

  private applyShown({ shown, at }: ShownEntry): void {
    const { match, setup } = this;
    this.shownOnStage = shown;
    if (shown !== match?.live.moveCount) return;
    match.shownAt = Math.max(match.shownAt, at);
    if (setup.isStageLate) this.setup = { ...setup, isStageLate: undefined };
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
