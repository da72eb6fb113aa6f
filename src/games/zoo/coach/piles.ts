import type { KnownRivals } from '../../../core/coach.ts';
import { itemAt, lastOf, range, repeat, sum } from '../../../core/lists.ts';
import { shuffled } from '../../../core/random.ts';
import type { Random } from '../../../core/rules.ts';
import { masterNetwork } from '../bots/master.ts';
import { chanceOf, LAST_TRUE_CELL } from '../bots/network/choices.ts';
import { animalClaimed, CALL, countClaimed } from '../bots/table/actions.ts';
import { simulationOf } from '../bots/table/from-view.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { type Card, countOf, joined, NO_CARDS, type Tally } from '../bots/table/tally.ts';
import type { ZooView } from '../engine/types.ts';
import type { Plan } from './plans.ts';
import { fitOf, type Tells, tellsAt } from './tells.ts';

/** One guess at the pile. */
export interface GuessedPile {
  /** The card that came with each turn. */
  readonly cards: readonly (Card | null)[];
  readonly tally: Tally;
}

const PILES = 1000;
/** How many swaps are tried between two guesses, and for each hidden card before the first. */
const [SWAPS_BETWEEN, SWAPS_BEFORE] = [12, 60];

export const unseenCards = (table: Simulation): Card[] =>
  table.unseen().flatMap((copies, id) => repeat(itemAt(table.box.kinds, id), copies));

/**
 * Guesses the pile many times, each as often as the unseen cards and the claimers' tells make it likely. It swaps one
 * hidden card at a time for an unseen one, by the Metropolis rule.
 */
export function guessPiles(table: Simulation, tells: readonly Tells[], random: Random): GuessedPile[] {
  const { turns } = table;
  const spare = shuffled(unseenCards(table), random);
  const hidden = turns.flatMap(({ from, card }, index) => (from && !card ? [index] : []));
  const cards = turns.map(({ from, card }) => card ?? (from && (spare.pop() ?? null)));
  const fitAt = (seat: number) => fitOf(itemAt(tells, seat), turns, cards, seat);
  const fits = range(table.players).map(fitAt);

  function trySwap(): void {
    const index = itemAt(hidden, Math.floor(random() * hidden.length));
    const place = Math.floor(random() * spare.length);
    const { seat } = itemAt(turns, index);
    const old = cards[index];
    const other = spare[place];
    if (!old || !other) return;
    cards[index] = other;
    const fit = fitAt(seat);
    if (random() < Math.exp(fit - itemAt(fits, seat))) [fits[seat], spare[place]] = [fit, old];
    else cards[index] = old;
  }

  function guessAfter(swaps: number): GuessedPile {
    for (let left = swaps; left > 0; left--) trySwap();
    const added: Tally = table.added?.card ?? NO_CARDS;
    return { cards: [...cards], tally: cards.reduce((all: Tally, card) => joined(all, card ?? NO_CARDS), added) };
  }

  if (hidden.length === 0) return [guessAfter(0)];
  return range(PILES).map((index) => guessAfter(index === 0 ? SWAPS_BEFORE * hidden.length : SWAPS_BETWEEN));
}

const bearsOut = ({ tally }: GuessedPile, count: number, animal: number, added = NO_CARDS) =>
  countOf(joined(tally, added), animal) >= count;

const stretched = (piles: readonly GuessedPile[], length: number) =>
  range(length).map((index) => itemAt(piles, Math.floor((index * piles.length) / length)));

/** The guesses that bear the last claim out, and those that do not. */
function sidesOf(table: Simulation, piles: readonly GuessedPile[]) {
  const { count, animal } = lastOf(table.turns);
  const isTrue = (pile: GuessedPile) => bearsOut(pile, count, animal);
  return { truths: piles.filter(isTrue), lies: piles.filter((pile) => !isTrue(pile)) };
}

/**
 * What speaks for the last claim, in log odds: a constant, the guesses, and `master`'s network, which sees more in a
 * strong player than the signs do. Null if the guesses leave no doubt.
 */
export function evidenceOn(table: Simulation, piles: readonly GuessedPile[]): number[] | null {
  const { truths, lies } = sidesOf(table, piles);
  if (truths.length === 0 || lies.length === 0) return null;
  return [1, Math.log(truths.length / lies.length), masterNetwork(table)[LAST_TRUE_CELL] ?? 0];
}

/** Guesses at the pile, given who has claimed what. Those that bear the last claim out come first. */
export function likelyPiles(view: ZooView, rivals: KnownRivals, random: Random): GuessedPile[] {
  const [table, tells] = [simulationOf(view), tellsAt(view, rivals)];
  const piles = guessPiles(table, tells, random);
  if (!table.last) return piles;
  const { truths, lies } = sidesOf(table, piles);
  const evidence = table.added ? null : evidenceOn(table, piles);
  if (!evidence) return [...truths, ...lies];
  const { reading } = itemAt(tells, table.last.seat);
  const trueIn = Math.round(PILES * chanceOf(sum(evidence.map((piece, index) => piece * itemAt(reading, index)))));
  return [...stretched(truths, trueIn), ...stretched(lies, PILES - trueIn)];
}

/** The chance that a call finds the last claim false, or that a plan's own claim is true. A draw has none yet. */
export function chanceOfHolding(table: Simulation, piles: readonly GuessedPile[], plan: Plan): number {
  const action = lastOf(plan);
  if (action === CALL) return sidesOf(table, piles).lies.length / piles.length;
  const added = plan.length > 1 ? itemAt(table.box.kinds, itemAt(plan, 0)) : NO_CARDS;
  return (
    piles.filter((pile) => bearsOut(pile, countClaimed(action), animalClaimed(action), added)).length / piles.length
  );
}
