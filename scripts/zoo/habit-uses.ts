import type { Habit } from '../../src/core/journey.ts';
import { sum } from '../../src/core/lists.ts';
import { ANIMALS, type Animal, FACES, type ZooCard } from '../../src/games/zoo/engine/cards.ts';
import { claimMove, lowestCount } from '../../src/games/zoo/engine/claims.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import { playMove } from '../../src/games/zoo/engine/moves.ts';
import type { Bid, ZooView } from '../../src/games/zoo/engine/types.ts';
import type { Uses } from '../journey/uses.ts';

/** What an unknown card adds to an animal's count, on average. */
const BLIND = 0.5;
/** The same for a card that is known to show the animal. */
const SHOWN = 2;
/** The same for a card from the hand, for the animal that was named with it. */
const NAMED = 1.5;

/** What a rival's card is taken to add to an animal's count. `index` is its claim's place in the round. */
type Reading = (bid: Bid, animal: Animal, index: number) => number;

const usualReading: Reading = (bid, animal) => (bid.animal === animal && bid.from === 'hand' ? NAMED : BLIND);

/** The claims that a rule looks for, and how it counts the pile. */
interface Aim {
  readonly least?: number;
  readonly animals?: readonly Animal[];
  readonly reading?: Reading;
}

const ANY_CLAIM: Required<Aim> = { least: 1, animals: ANIMALS, reading: usualReading };

function countOf(view: ZooView, reading: Reading, animal: Animal, added: readonly ZooCard[] = []): number {
  const own = finalTally([...view.pile.flatMap(({ card }) => card ?? []), ...added], animal, view.options).count;
  const isRivals = ({ seat, from }: Bid) => seat !== view.seat && from !== null;
  return own + sum(view.bids.map((bid, index) => (isRivals(bid) ? reading(bid, animal, index) : 0)));
}

/** Of the legal claims of `least` or more of these animals, the one with most to spare. */
function safestClaim(view: ZooView, { least, animals, reading }: Required<Aim>, added: readonly ZooCard[] = []) {
  const claims = animals.map((animal) => {
    const count = Math.max(least, lowestCount(view.bids.at(-1), animal));
    return { count, animal, spare: countOf(view, reading, animal, added) - count };
  });
  return claims.reduce((best, claim) => (claim.spare >= best.spare ? claim : best));
}

/** Makes a claim that should be true, adding a card first if it has to. */
function trap(view: ZooView, wish: Aim): string | null {
  if (view.phase === 'opening') return null;
  const aim = { ...ANY_CLAIM, ...wish };
  const claim = safestClaim(view, aim);
  if (view.phase === 'claiming') return claim.spare >= 0 ? claimMove(claim) : null;
  const card = view.hand.find((one) => safestClaim(view, aim, [one]).spare >= 0);
  return card ? playMove(card) : null;
}

function callIfAbove(view: ZooView, reading: Reading, margin: number): string | null {
  const last = view.bids.at(-1);
  return view.phase === 'raising' && last && last.count > countOf(view, reading, last.animal) + margin ? 'call' : null;
}

/** Calls a claim that is above the count, and otherwise names the animal that the count favours. */
function counting(reading: Reading): Habit<ZooView> {
  return (view, usual) => {
    if (view.phase === 'claiming') return claimMove(safestClaim(view, { ...ANY_CLAIM, reading }));
    return callIfAbove(view, reading, 1) ?? (usual === 'call' ? trap(view, { reading }) : null);
  };
}

/** The same, but it claims as much as the count allows. */
function squeezing(reading: Reading): Habit<ZooView> {
  return (view) => {
    if (view.phase !== 'claiming') return callIfAbove(view, reading, 0.9) ?? trap(view, { reading });
    const { count, animal, spare } = safestClaim(view, { ...ANY_CLAIM, reading });
    return spare >= 0 ? claimMove({ count: count + Math.floor(spare), animal }) : null;
  };
}

/** Plays a card that helps none of these animals, in place of one that does. */
function withholding(animals: readonly Animal[], rule: Habit<ZooView>): Habit<ZooView> {
  return (view, usual) => {
    const helps = (card: ZooCard) =>
      card === 'unify-species' || animals.some((one) => finalTally([card], one, view.options).count > 0);
    const move = rule(view, usual) ?? usual;
    const [other] = view.hand.filter((card) => !helps(card)).sort((a, b) => FACES[b].count - FACES[a].count);
    return other && view.hand.some((card) => helps(card) && playMove(card) === move) ? playMove(other) : move;
  };
}

const lastCount = ({ bids }: ZooView) => bids.at(-1)?.count ?? 0;

export const uses: Uses<ZooView> = {
  levels: {
    easy: { rival: 'easy', standIn: 'easy' },
    medium: { rival: 'medium', standIn: 'easy' },
    hard: { rival: 'hard', standIn: 'medium' },
    master: { rival: 'master', standIn: 'hard' },
  },
  rules: {
    frog: (view) => (view.pile.length >= (view.phase === 'claiming' ? 6 : 5) ? trap(view, {}) : null),
    hamster: (view) => callIfAbove(view, () => BLIND, 1),
    chick: withholding(['elephant'], (view) => callIfAbove(view, () => BLIND, 1)),
    penguin: (view) => trap(view, { least: 7 }),
    bear: counting((bid, animal) => (bid.animal === animal ? SHOWN : 0)),
    monkey: counting(() => BLIND),
    tiger: (view) => trap(view, { least: lastCount(view) + 2 }),
    raccoon: squeezing((bid, animal, index) =>
      bid.from === 'deck' ? (bid.animal === animal ? 0 : BLIND) : usualReading(bid, animal, index),
    ),
    shark(view) {
      const claim = safestClaim(view, ANY_CLAIM);
      return view.phase === 'raising' && claim.spare >= 0 ? claimMove(claim) : null;
    },
    peacock: counting((bid, animal, index) =>
      index === 0 ? (bid.animal === animal ? 2.7 : 0) : usualReading(bid, animal, index),
    ),
    gorilla: (view) => trap(view, { animals: ['mouse'] }),
    octopus: counting(
      (bid, animal, index) => usualReading(bid, animal, index) + (index < 2 && bid.from === 'hand' ? 0.7 : 0),
    ),
    't-rex': counting((bid, animal) => (bid.animal === animal && bid.from === 'hand' ? 1 : BLIND)),
    dragon(view) {
      if (view.phase === 'claiming' && view.pile.length >= 2) return claimMove({ count: 5, animal: 'elephant' });
      return lastCount(view) > 5 ? callIfAbove(view, usualReading, 0) : null;
    },
  },
};
