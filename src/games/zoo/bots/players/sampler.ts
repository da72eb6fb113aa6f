import type { Random } from '../../../../core/rules.ts';
import { type Action, CALL, claimAction, DRAW, SPECIES } from '../table/actions.ts';
import { Unseen } from '../table/guess.ts';
import type { Policy, Simulation } from '../table/simulation.ts';
import { type Card, countOf, joined, NO_CARDS, type Tally } from '../table/tally.ts';
import { isHiddenFrom } from '../table/turn.ts';

export interface SamplerStyle {
  /** How many piles it guesses. */
  readonly guesses: number;
  /** The chance that a rival chose a card from the hand to back the claim. */
  readonly trust: number;
  /** Added to the worth of a call. */
  readonly suspicion: number;
  /** What each count above the lowest is worth, for the trouble that it gives the next player. */
  readonly pressure: number;
  /** Added to the pressure for each card past a small pile, so that a big one falls due before the turn returns. */
  readonly urgency?: number;
  /** Added to the worth of playing a function card or a ban. */
  readonly planting: number;
  /** Added to the worth of a claim without a card. */
  readonly thrift: number;
  /** Added to the worth of a draw, which is otherwise that of a claim without a card. */
  readonly curiosity: number;
  /** How far chance moves the worth of each claim: more makes more bluffs. */
  readonly whim: number;
}

interface Option {
  readonly action: Action;
  readonly worth: number;
}

/** Claims are weighed up to this many counts above the lowest. */
const REACH = 4;
const SMALL_PILE = 5;
/** The most that a face-up draw is worth. It hides no bluff, so it is only a last hope. */
const OPEN_DRAW = 0.4;
const reached = new Int32Array(SPECIES * REACH);

export function guessPiles(table: Simulation, guesses: number, trust: number, random: Random): Tally[] {
  const hidden = table.turns.filter((turn) => isHiddenFrom(turn, table.toAct));
  if (hidden.length === 0) return [table.knownCards];
  const unseen = new Unseen(table, random);
  const piles: Tally[] = [];
  while (piles.length < guesses) {
    unseen.gather();
    let pile = table.knownCards;
    for (const turn of hidden) pile = joined(pile, unseen.behind(turn, trust));
    piles.push(pile);
  }
  return piles;
}

/** The claim that is worth most once `card` is in the pile: mainly, the one likeliest to be true. */
function bestClaim(
  table: Simulation,
  piles: readonly Tally[],
  card: Tally,
  style: SamplerStyle,
  random: Random,
): Option {
  const [lowest, firstBigger] = [table.lowestCount(SPECIES - 1), (table.last?.animal ?? -1) + 1];
  reached.fill(0);
  for (const guess of piles) {
    const pile = joined(guess, card);
    for (let animal = 0; animal < SPECIES; animal++) {
      const spare = countOf(pile, animal) - lowest - (animal < firstBigger && firstBigger < SPECIES ? 1 : 0);
      const slot = animal * REACH + Math.min(spare, REACH - 1);
      if (spare >= 0) reached[slot] = (reached[slot] ?? 0) + 1;
    }
  }
  const pressure = style.pressure + (style.urgency ?? 0) * Math.max(0, table.pileSize - SMALL_PILE);
  let best: Option = { action: CALL, worth: -Infinity };
  for (let animal = 0; animal < SPECIES; animal++) {
    const whim = style.whim * (random() - 0.5);
    let trueIn = 0;
    for (let jump = REACH - 1; jump >= 0; jump--) {
      trueIn += reached[animal * REACH + jump] ?? 0;
      const count = table.lowestCount(animal) + jump;
      const chance = trueIn / piles.length;
      const worth = chance * (1 + pressure * jump) + whim;
      if (count <= table.highestCount && worth >= best.worth) best = { action: claimAction(count, animal), worth };
    }
  }
  return best;
}

/** Guesses the pile from the unseen cards, and weighs a call against its safest raise. */
export function sampler(style: SamplerStyle): Policy {
  return (table, random) => {
    if (table.mustCall) return CALL;
    const piles = guessPiles(table, style.guesses, style.trust, random);
    const bare = bestClaim(table, piles, NO_CARDS, style, random);
    if (table.added) return bare.action;

    const withCard = (card: Card): Option => ({
      action: card.id,
      worth: bestClaim(table, piles, card, style, random).worth + (card.count === 0 ? style.planting : 0),
    });
    const options = table.hand.map(withCard);
    const drawn = bare.worth + style.curiosity;
    const worth = table.wouldLieOpen('deck') ? Math.min(drawn, OPEN_DRAW) : drawn;
    if (table.deckSize > 0) options.push({ action: DRAW, worth });
    const { last } = table;
    if (last) {
      const falseIn = piles.filter((pile) => countOf(pile, last.animal) < last.count).length;
      options.push({ action: bare.action, worth: bare.worth + style.thrift });
      options.push({ action: CALL, worth: falseIn / piles.length + style.suspicion });
    }
    return options.reduce((best, option) => (option.worth > best.worth ? option : best)).action;
  };
}
