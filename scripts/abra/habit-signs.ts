import { itemAt } from '../../src/core/lists.ts';
import { seatToMove } from '../../src/games/abra/bots/choose.ts';
import { EFFECTS, PILES } from '../../src/games/abra/engine/cards.ts';
import type { AbraView } from '../../src/games/abra/engine/types.ts';
import type { Signs } from '../journey/signs.ts';

const own = (view: AbraView) => itemAt(view.apprentices, seatToMove(view));
const draws = ({ turns }: AbraView) => turns.flatMap((turn) => ('pile' in turn ? [turn] : []));
const pileIn = (move: string) => PILES.find((pile) => move.endsWith(pile));

/** Only an offer with a bigger diploma still in reach is a choice. */
function takes(view: AbraView, move: string, isOccasion = true): boolean | null {
  const isChoice = view.phase === 'validating' && own(view).rabbits < Math.max(...view.diplomas);
  return isChoice && isOccasion ? move === 'take' : null;
}

const declines = (view: AbraView, move: string, isOccasion: boolean) =>
  takes(view, move, isOccasion) === null ? null : move === 'decline';

const drawsFrom = (pile: string | false | undefined, move: string) =>
  pile && pileIn(move) ? pileIn(move) === pile : null;

export const signs: Signs<AbraView> = {
  frog: { behaviour: 'takes a diploma', shows: (view, move) => takes(view, move) },
  hamster: {
    behaviour: 'draws from the pile used last',
    shows: (view, move) => drawsFrom(draws(view).at(-1)?.pile, move),
  },
  turtle: {
    behaviour: 'draws green with under four rabbits',
    shows: (view, move) => drawsFrom(own(view).rabbits < 4 && 'green', move),
  },
  penguin: {
    behaviour: 'draws from a pile whose last card was a cat',
    shows(view, move) {
      const lastCards = PILES.flatMap((pile) => draws(view).findLast((draw) => draw.pile === pile) ?? []);
      const cursed = lastCards.filter(({ card }) => EFFECTS[card].cats > 0);
      return pileIn(move) && cursed.length > 0 ? cursed.some(({ pile }) => pile === pileIn(move)) : null;
    },
  },
  panda: {
    behaviour: 'declines less while the 7 is there',
    shows: (view, move) => declines(view, move, view.diplomas.includes(7) && own(view).rabbits < 7),
  },
  dog: {
    behaviour: 'returns to a pile that gave no cat',
    shows(view, move) {
      const last = own(view).cards.at(-1);
      return drawsFrom(last && EFFECTS[last.card].cats === 0 && last.pile, move);
    },
  },
  owl: { behaviour: 'takes a diploma by day', shows: (view, move) => takes(view, move, view.time === 'day') },
  wolf: {
    behaviour: 'takes a diploma once another has',
    shows: (view, move) => takes(view, move, view.diplomas.length < 5),
  },
  raccoon: {
    behaviour: 'draws where grimoires are likeliest while another has the feather',
    shows(view, move) {
      const pile = pileIn(move);
      if (!pile || view.feather === null || view.feather === view.seat) return null;
      const share = (cards: AbraView['piles'][typeof pile]) =>
        cards.filter((card) => card.endsWith('grimoire')).length / Math.max(1, cards.length);
      return PILES.every((other) => share(view.piles[other]) <= share(view.piles[pile]));
    },
  },
  unicorn: {
    behaviour: 'draws from the pile used last',
    shows: (view, move) => drawsFrom(draws(view).at(-1)?.pile, move),
  },
  octopus: {
    behaviour: 'spends a potion that it holds',
    shows: (view, move) => (pileIn(move) && own(view).potions > 0 ? move.startsWith('potion') : null),
  },
  peacock: {
    behaviour: 'takes a diploma with the feather',
    shows: (view, move) => takes(view, move, view.feather === view.seat),
  },
  dragon: { behaviour: 'draws green', shows: (_, move) => drawsFrom('green', move) },
};
