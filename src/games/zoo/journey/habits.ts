import type { Habit, Habits } from '../../../core/journey.ts';
import { isOneOf } from '../../../core/lists.ts';
import { ANIMALS, type Animal, FACES, type ZooCard } from '../engine/cards.ts';
import { type Claim, claimMove, lowestCount } from '../engine/claims.ts';
import { finalTally } from '../engine/counting.ts';
import { parseMove, playMove } from '../engine/moves.ts';
import { liesOpen } from '../engine/options.ts';
import type { Bid, ZooView } from '../engine/types.ts';

/** No card shows more animals than this. */
const MOST_ON_A_CARD = 3;

function claimIn(move: string): Claim | null {
  const parsed = parseMove(move);
  return parsed?.action === 'claim' ? parsed.claim : null;
}

function cardIn(move: string): ZooCard | null {
  const parsed = parseMove(move);
  return parsed?.action === 'play' ? parsed.card : null;
}

function animalOn(card: ZooCard | null | undefined): Animal | undefined {
  const kind = card && FACES[card].kind;
  return isOneOf(ANIMALS, kind) ? kind : undefined;
}

/** The animal on the card whose claim is owed. */
const justPlayed = ({ phase, pile }: ZooView) => (phase === 'claiming' ? animalOn(pile.at(-1)?.card) : undefined);

/** In place of a claim of another animal, the lowest claim of this one. */
function naming(animal: Animal | undefined, { bids }: ZooView, usual: string): string | null {
  const claim = claimIn(usual);
  if (!claim || !animal || claim.animal === animal) return null;
  return claimMove({ count: lowestCount(bids.at(-1), animal), animal });
}

/** Keeps a claim to these animals, choosing the one that the rival's own cards come nearest to proving. */
function namingOneOf(animals: readonly Animal[], view: ZooView, usual: string): string | null {
  if (isOneOf(animals, claimIn(usual)?.animal)) return null;
  const cards = view.pile.flatMap(({ card }) => card ?? []);
  const spare = (animal: Animal) =>
    finalTally(cards, animal, view.options).count - lowestCount(view.bids.at(-1), animal);
  return naming([...animals].sort((one, other) => spare(other) - spare(one))[0], view, usual);
}

/** Plays the card in hand with the most animals, of those that pass the test. */
function fullestCard({ hand }: ZooView, isWanted = (card: ZooCard) => FACES[card].count > 0): string | null {
  const [card] = hand.filter(isWanted).sort((one, other) => FACES[other].count - FACES[one].count);
  return card ? playMove(card) : null;
}

function raiseInstead(view: ZooView, usual: string): string | null {
  const isImpossible = (view.bids.at(-1)?.count ?? 0) > MOST_ON_A_CARD * view.pile.length;
  return usual === 'call' && !isImpossible ? (fullestCard(view) ?? 'draw') : null;
}

/** Calls the last claim if it passes the test, unless the cards that lie face up make it by themselves. */
function calling(isProvoking: (last: Bid, view: ZooView) => boolean): Habit<ZooView> {
  return (view) => {
    const { bids, pile, options } = view;
    const last = bids.at(-1);
    if (!last || !isProvoking(last, view)) return null;
    const faceUp = pile.flatMap(({ card, from }, place) => (card && liesOpen(options, place, from) ? card : []));
    return finalTally(faceUp, last.animal, options).count < last.count ? 'call' : null;
  };
}

/** What each habit is, and how to use it, is in locales/en/zoo-screens.pot. */
export const zooHabits = {
  frog: calling((_, { pile }) => pile.length >= 6),
  hamster: (view, usual) => naming(view.bids.at(-1)?.animal, view, usual),
  chick: (view, usual) => naming('elephant', view, usual),
  penguin: calling(({ count }) => count >= 7),
  monkey: (_, usual) => (cardIn(usual) ? 'draw' : null),
  bear: (view, usual) => naming(justPlayed(view), view, usual),
  raccoon(view, usual) {
    const others = ANIMALS.filter((animal) => animal !== justPlayed(view));
    return view.pile.at(-1)?.from === 'deck' ? namingOneOf(others, view, usual) : null;
  },
  tiger: calling(({ count }, { bids }) => count > (bids.at(-2)?.count ?? 0) + 1),
  shark: calling(({ from }) => from === null),
  peacock(view, usual) {
    if (view.phase === 'opening') return fullestCard(view, (card) => animalOn(card) !== undefined);
    return view.bids.length === 0 ? naming(justPlayed(view), view, usual) : null;
  },
  gorilla: calling(({ animal }) => animal === 'mouse'),
  octopus: (view, usual) =>
    cardIn(usual) || usual === 'draw' ? fullestCard(view, (card) => FACES[card].kind === 'wild') : null,
  't-rex': (view, usual) => namingOneOf(['fox', 'lion', 'elephant'], view, usual),
  dragon: (view, usual) => ((view.bids.at(-1)?.count ?? 0) <= 5 ? raiseInstead(view, usual) : null),
} satisfies Habits<ZooView>;
