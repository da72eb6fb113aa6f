import { itemAt } from '../../src/core/lists.ts';
import { seatToMove } from '../../src/games/abra/bots/choose.ts';
import { PILES, type Pile } from '../../src/games/abra/engine/cards.ts';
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

/** The piles that the player has drawn from in this exam, in order. */
const visited = (view: AbraView) => draws(view).flatMap(({ seat, pile }) => (seat === 0 ? pile : []));

/** Those at which the player drew straight after this rival, at a table of two. */
const followed = (view: AbraView) =>
  draws(view).flatMap(({ seat, pile }, at, all) =>
    seat === 0 && all[at - 1]?.seat === view.seat && all[at - 1]?.pile === pile ? pile : [],
  );

function drawsAmong(piles: readonly Pile[], move: string): boolean | null {
  const pile = pileIn(move);
  return pile && piles.length > 0 && new Set(piles).size < PILES.length ? piles.includes(pile) : null;
}

export const signs: Signs<AbraView> = {
  frog: {
    behaviour: 'draws red once the player has opened with green',
    shows: (view, move) => drawsFrom(visited(view)[0] === 'green' && 'red', move),
  },
  hamster: {
    behaviour: 'draws from the pile used last',
    shows: (view, move) => drawsFrom(draws(view).at(-1)?.pile, move),
  },
  turtle: {
    behaviour: 'draws green with under four rabbits',
    shows: (view, move) => drawsFrom(own(view).rabbits < 4 && 'green', move),
  },
  penguin: {
    behaviour: 'draws green or yellow once the player has drawn blue',
    shows: (view, move) => drawsAmong(visited(view).includes('blue') ? ['green', 'yellow'] : [], move),
  },
  panda: {
    behaviour: 'declines less than the 7 once the player has opened with red',
    shows: (view, move) =>
      declines(view, move, visited(view)[0] === 'red' && view.diplomas.includes(7) && own(view).rabbits < 7),
  },
  dog: {
    behaviour: 'draws where the player first drew twice running',
    shows: (view, move) =>
      drawsFrom(
        visited(view).find((pile, at, all) => all[at + 1] === pile),
        move,
      ),
  },
  owl: {
    behaviour: 'takes a diploma once the player has tried three piles',
    shows: (view, move) => takes(view, move, new Set(visited(view)).size >= 3),
  },
  wolf: {
    behaviour: 'draws red once the player has',
    shows: (view, move) => drawsFrom(visited(view).includes('red') && 'red', move),
  },
  raccoon: {
    behaviour: 'takes a diploma once it has been followed',
    shows: (view, move) => takes(view, move, followed(view).length > 0),
  },
  unicorn: { behaviour: 'draws where the player has', shows: (view, move) => drawsAmong(visited(view), move) },
  octopus: {
    behaviour: 'draws where the player has, with one pile untouched',
    shows: (view, move) => drawsAmong(new Set(visited(view)).size === 3 ? visited(view) : [], move),
  },
  peacock: { behaviour: 'draws where it has been followed', shows: (view, move) => drawsAmong(followed(view), move) },
  dragon: {
    behaviour: 'declines once the player has drawn blue',
    shows: (view, move) => declines(view, move, visited(view).includes('blue')),
  },
};
