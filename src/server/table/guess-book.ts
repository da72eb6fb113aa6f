import { range } from '../../core/lists.ts';
import type { GameEvent, GameView, Seat } from '../../core/rules.ts';
import type { Claims } from '../../games/manifest.ts';
import type { Guess, Guesses } from '../../protocol/table.ts';
import type { Viewer } from '../../room/connection.ts';

/** A match's guesses. Each comes from someone who knows cards in the pile, so it is secret until the call. */
export class GuessBook {
  /** Goes up whenever there is something new to send. */
  changes = 0;
  private readonly claims: Claims;
  private standing: readonly Guess[] = [];
  /** The moves that had been made once the standing claim was. */
  private claimedAt = 0;
  private verdict: Guesses['verdict'] = null;
  private right: readonly number[];

  constructor(claims: Claims, players: number) {
    this.claims = claims;
    this.right = range(players).map(() => 0);
  }

  /** One guess each, from those who have seen the standing claim, and neither made it nor are to answer it. */
  allows(seat: Seat, moveCount: number, view: GameView): boolean {
    const claimant = this.claims.claimant(view);
    if (claimant === null || seat === claimant || seat === view.toAct || moveCount < this.claimedAt) return false;
    return this.standing.every((guess) => guess.seat !== seat);
  }

  add(guess: Guess): void {
    this.standing = [...this.standing, guess];
    this.changes++;
  }

  /** Call it with each event of the moves that took the match to `moveCount`. */
  follow(event: GameEvent, moveCount: number): void {
    const outcome = this.claims.outcomeOf(event);
    if (outcome === 'made') this.claimedAt = moveCount;
    if (outcome === null || this.standing.length === 0) return;
    const guesses = this.standing;
    this.standing = [];
    this.changes++;
    if (outcome === 'made') return;
    this.verdict = { moveCount, isTrue: outcome, guesses };
    const isRight = (seat: Seat) => guesses.some((guess) => guess.seat === seat && guess.isTrue === outcome);
    const seats = Math.max(this.right.length, ...guesses.map(({ seat }) => seat + 1));
    this.right = range(seats).map((seat) => (this.right[seat] ?? 0) + (isRight(seat) ? 1 : 0));
  }

  /** Someone who waited for the next match has gone, and those after them move up. */
  removeSeat(gone: Seat): void {
    const others = (guesses: readonly Guess[]) =>
      guesses.flatMap(({ seat, isTrue }) => (seat === gone ? [] : { seat: seat > gone ? seat - 1 : seat, isTrue }));
    this.standing = others(this.standing);
    this.verdict &&= { ...this.verdict, guesses: others(this.verdict.guesses) };
    this.right = this.right.filter((_, seat) => seat !== gone);
  }

  seenBy(viewer: Viewer): Guesses {
    const { standing, verdict, right } = this;
    const own = standing.find(({ seat }) => seat === viewer)?.isTrue ?? null;
    return { guessed: standing.map(({ seat }) => seat), own, verdict, right };
  }
}
