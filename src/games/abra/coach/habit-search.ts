import type { KnownRivals } from '../../../core/coach.ts';
import type { Habits } from '../../../core/journey.ts';
import { itemAt, repeat } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { bestOf, seatToMove } from '../bots/choose.ts';
import { catsIn, hasFeather, matches, potionsIn, rabbitsIn, woolIn } from '../bots/hand.ts';
import {
  afterNextTurn,
  countingRater,
  drawsIn,
  type Line,
  linesFrom,
  meanShares,
  type Rate,
  type Rated,
} from '../bots/lines.ts';
import type { Shares } from '../bots/network.ts';
import { networkFor } from '../bots/networks.ts';
import { optionsIn } from '../bots/options.ts';
import {
  afterCard,
  afterSpendingPotion,
  afterTaking,
  handAt,
  isIn,
  isOver,
  nextToMove,
  type Position,
  positionIn,
} from '../bots/position.ts';
import type { Weighed } from '../bots/search.ts';
import { topOf } from '../bots/stock.ts';
import { suspectedStocks } from '../bots/suspicion.ts';
import { byPile, PILES } from '../engine/cards.ts';
import { DRAW_MOVES, POTION_MOVES } from '../engine/moves.ts';
import type { AbraView, Turn } from '../engine/types.ts';
import { abraHabits } from '../journey/habits.ts';

/** The search goes one turn deeper while the next pass would rate fewer positions than this, up to so many turns. */
const [BUDGET, GROWTH, MOST_TURNS] = [20_000, 5, 6];
const HABITS: Habits = abraHabits;

interface Search {
  readonly view: AbraView;
  readonly rivals: KnownRivals;
  readonly rate: Rate;
  readonly start: Position;
}

/** The turns so far, with the card that `seat` got between these two positions, if it got one. */
function turnsAfter(turns: readonly Turn[], seat: Seat, before: Position, after: Position): readonly Turn[] {
  const drawn = PILES.flatMap((pile, index): Turn[] => {
    const { copies } = itemAt(after.stocks, index);
    const draw = itemAt(before.stocks, index).draws.find(({ rest }) => rest.copies.join() === copies.join());
    return draw ? [{ seat, action: 'draw', pile, card: draw.card }] : [];
  });
  return [...turns, ...drawn];
}

/** What a habit would see of a position later in this exam. */
function viewAt({ view }: Search, position: Position, turns: readonly Turn[], seat: Seat): AbraView {
  const holder = position.hands.findIndex(hasFeather);
  const cardsIn = (pile: number) =>
    itemAt(position.stocks, pile).draws.flatMap(({ card, copies }) => repeat(card, copies));
  return {
    ...view,
    seat,
    toAct: seat,
    turns,
    feather: holder < 0 ? null : holder,
    diplomas: view.diplomas.filter((diploma) => (position.diplomas >> diploma) & 1),
    piles: byPile((pile) => cardsIn(PILES.indexOf(pile))),
    knownTops: byPile(
      (pile) => (view.options.openTops && topOf(itemAt(position.stocks, PILES.indexOf(pile)))?.card) || null,
    ),
    apprentices: view.apprentices.map((apprentice, each) => {
      const hand = handAt(position, each);
      return {
        ...apprentice,
        status: isIn(position, each) ? 'in' : hand ? 'passed' : 'failed',
        rabbits: rabbitsIn(hand),
        cats: catsIn(hand),
        wool: woolIn(hand),
        potions: potionsIn(hand),
        cards: turns.flatMap((turn) => ('card' in turn && turn.seat === each ? [turn] : [])),
      };
    }),
  };
}

const moveOf = ({ pile, byPotion }: Line) => (byPotion ? POTION_MOVES : DRAW_MOVES)[itemAt(PILES, pile)];

/** As `sharesAfter`, but a rival with a habit follows it, in its choice of a pile and at a diploma. */
function sharesWithHabits(search: Search, from: Rated, turns: readonly Turn[], depth: number): Shares {
  if (depth === 0 || isOver(from.position) || from.position.exam !== search.start.exam) return from.shares;
  return afterNextTurn(from, (position) => turnWithHabits(search, position, turns, depth));
}

function turnWithHabits(search: Search, position: Position, turns: readonly Turn[], depth: number): Shares {
  const { view, rivals, rate, start } = search;
  const mover = nextToMove(position);
  const rival = mover === view.seat ? undefined : rivals[mover]?.habit;
  const habit = rival && HABITS[rival];
  const lines = linesFrom(rate, position, mover, mover === view.seat);
  const usual = bestOf(lines, ({ appeal }) => appeal);
  const chosen = habit?.(viewAt(search, position, turns, mover), moveOf(usual));
  const { pile, byPotion, outcomes } = lines.find((line) => moveOf(line) === chosen) ?? usual;
  const before = byPotion ? afterSpendingPotion(position, mover) : position;
  const draws = drawsIn(itemAt(position.stocks, pile), byPotion, view.options);

  const followed = outcomes.map(({ rated, chance }, index) => {
    const { card, gain, rest } = itemAt(draws, index);
    const later: Turn[] = [...turns, { seat: mover, action: 'draw', pile: itemAt(PILES, pile), card }];
    const offered = afterCard(before, mover, pile, gain, rest);
    const isOffered =
      offered.exam === start.exam && isIn(offered, mover) && matches(handAt(offered, mover), offered.diplomas);
    const answer = isOffered && habit?.(viewAt(search, offered, later, mover), 'take');
    const end = answer === 'take' ? rate(afterTaking(offered, mover)) : answer === 'decline' ? rate(offered) : rated;
    return { chance, rated: chance > 0 ? { ...end, shares: sharesWithHabits(search, end, later, depth - 1) } : end };
  });
  return meanShares(followed, (rated) => rated.shares);
}

/** Weighs some moves of the seat to act against rivals who keep to their named habits for the next few turns. */
export function weighAgainstHabits(view: AbraView, rivals: KnownRivals, moves: readonly string[]): Weighed[] {
  const seat = seatToMove(view);
  const { rate, work } = countingRater(networkFor(view.scores.length), view);
  const start = positionIn(view, seat, suspectedStocks(view));
  const search = { view, rivals, rate, start };
  const options = optionsIn(view, rate, start, seat).filter(({ move }) => moves.includes(move));
  for (let depth = 1; ; depth++) {
    const workBefore = work();
    const sharesOf = (rated: Rated) =>
      sharesWithHabits(search, rated, turnsAfter(view.turns, seat, start, rated.position), depth);
    const weighed = options.map(({ move, outcomes }) => ({
      move,
      winChance: itemAt(meanShares(outcomes, sharesOf), seat),
    }));
    if (GROWTH * (work() - workBefore) > BUDGET || depth === MOST_TURNS) return weighed;
  }
}
