import type { ZooView } from '../../src/games/zoo/engine/types.ts';
import type { Signs } from '../journey/signs.ts';

const calls = (view: ZooView, move: string, isOccasion: boolean) =>
  view.phase === 'raising' && isOccasion ? move === 'call' : null;

const names = (move: string, animal: string | false | undefined) =>
  animal && move.startsWith('claim') ? move.endsWith(animal) : null;

const lastCount = ({ bids }: ZooView) => bids.at(-1)?.count ?? 0;

/** The animal on the card whose claim is owed. */
function ownAnimal({ phase, pile }: ZooView): string | undefined {
  return phase === 'claiming' ? /^(?!wild)([a-z]+)\d$/.exec(pile.at(-1)?.card ?? '')?.[1] : undefined;
}

const addsCard = (move: string) => move === 'draw' || move.startsWith('play');

export const signs: Signs<ZooView> = {
  frog: { behaviour: 'calls a pile of six or more', shows: (view, move) => calls(view, move, view.pile.length >= 6) },
  hamster: { behaviour: 'names the last claim’s animal', shows: (view, move) => names(move, view.bids.at(-1)?.animal) },
  chick: { behaviour: 'names elephants', shows: (_, move) => names(move, 'elephant') },
  monkey: { behaviour: 'takes its card from the deck', shows: (_, move) => (addsCard(move) ? move === 'draw' : null) },
  penguin: { behaviour: 'calls a claim of 7 or more', shows: (view, move) => calls(view, move, lastCount(view) >= 7) },
  bear: { behaviour: 'names the animal that it played', shows: (view, move) => names(move, ownAnimal(view)) },
  raccoon: {
    behaviour: 'names the animal that it drew',
    shows: (view, move) => names(move, view.pile.at(-1)?.from === 'deck' && ownAnimal(view)),
  },
  tiger: {
    behaviour: 'calls a claim that skips a number',
    shows: (view, move) => calls(view, move, lastCount(view) > (view.bids.at(-2)?.count ?? 0) + 1),
  },
  shark: {
    behaviour: 'calls a claim without a card',
    shows: (view, move) => calls(view, move, view.bids.at(-1)?.from === null),
  },
  peacock: {
    behaviour: 'opens with an animal from its hand',
    shows: (view, move) => (view.phase === 'opening' ? /^play (?!wild)[a-z]+\d$/.test(move) : null),
  },
  gorilla: {
    behaviour: 'calls a claim of mice',
    shows: (view, move) => calls(view, move, view.bids.at(-1)?.animal === 'mouse'),
  },
  octopus: {
    behaviour: 'plays a wild that it holds',
    shows: (view, move) =>
      addsCard(move) && view.hand.some((card) => card.startsWith('wild')) ? move.startsWith('play wild') : null,
  },
  't-rex': {
    behaviour: 'names mice or rabbits',
    shows: (_, move) => (move.startsWith('claim') ? /mouse|rabbit/.test(move) : null),
  },
  dragon: {
    behaviour: 'calls a claim of 5 or less',
    shows: (view, move) => calls(view, move, lastCount(view) <= 5),
  },
};
