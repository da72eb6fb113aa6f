import { describe, expect, test } from 'vitest';
import novice from '../../scripts/abra/novice.ts';
import { range } from '../../src/core/lists.ts';
import { LEVELS } from '../../src/core/players.ts';
import { seededRandom } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { abraBots } from '../../src/games/abra/bots/index.ts';
import { packNetwork, unpackNetwork } from '../../src/games/abra/bots/packing.ts';
import {
  afterCard,
  afterSpendingPotion,
  afterTaking,
  isOver,
  nextToMove,
  positionIn,
  totalsAtEnd,
} from '../../src/games/abra/bots/position.ts';
import { drawOf, stockOf } from '../../src/games/abra/bots/stock.ts';
import { suspectedStocks } from '../../src/games/abra/bots/suspicion.ts';
import { PILES } from '../../src/games/abra/engine/cards.ts';
import { abraEngine } from '../../src/games/abra/engine/index.ts';
import { randomGame } from '../engines/random-play.ts';
import { optionsOf, stateAfter, twinViews, viewOf } from './bots-positions.ts';

const rules = rulesOf(abraEngine);
const TABLES = [2, 3, 4, 5];

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Throws if a bot makes an illegal move or changes its view. */
function playGame(bots, seed) {
  const random = seededRandom(seed);
  const moves = [];
  let { state } = rules.start({ players: bots.length, seed });
  while (state.toAct !== null) {
    const move = bots[state.toAct](frozen(viewOf(state)), random);
    moves.push({ seat: state.toAct, move });
    state = rules.apply(state, move).state;
  }
  return { moves, winners: state.winners };
}

describe.each(LEVELS)('%s', (level) => {
  const bot = abraBots[level];

  test('plays whole games legally at every table, with every kind of move, and leaves its view alone', () => {
    const moves = TABLES.flatMap((players) => {
      const bots = range(players).map((seat) => (seat < 2 ? bot : abraBots.medium));
      return playGame(bots, players).moves.filter(({ seat }) => seat < 2);
    });
    const actions = new Set(moves.map(({ move }) => move.split(' ')[0]));
    expect(actions).toEqual(new Set(['draw', 'potion', 'keep', 'take', 'decline']));
  });

  test.each(TABLES)('makes the same move at a table of %i, whatever it was asked before', (players) => {
    const views = twinViews(players, 10).map(([view]) => view);
    const moveAt = (view) => bot(view, seededRandom(1));
    const moves = views.map(moveAt);
    for (const [index, view] of views.entries()) expect(rules.legalMoves(view)).toContain(moves[index]);
    expect(views.reverse().map(moveAt)).toEqual(moves.reverse());
  });
});

describe('the ladder', () => {
  const shareOf = (bot, rival, games) =>
    range(games).reduce((share, seed) => {
      const { winners } = playGame(seed % 2 ? [rival, bot] : [bot, rival], seed);
      return share + (winners.includes(seed % 2) ? 1 / winners.length / games : 0);
    }, 0);

  test('a novice wins about half against easy', () => {
    expect(Math.abs(shareOf(novice, abraBots.easy, 400) - 0.5)).toBeLessThan(0.08);
  });

  // A coin passes either bar less than one time in 100.
  test('medium beats easy, and hard beats medium', () => {
    expect(shareOf(abraBots.medium, abraBots.easy, 200)).toBeGreaterThan(0.6);
    expect(shareOf(abraBots.hard, abraBots.medium, 60)).toBeGreaterThan(0.66);
  });
});

describe('the race', () => {
  const green = ['rabbit1', 'rabbit1', 'rabbit1', 'rabbit1'];
  const fourRabbits = 'green blue green blue green blue green'.split(' ').map((pile) => `draw ${pile}`);
  const offeredFourAlone = (scores) =>
    viewOf(stateAfter({ green, blue: ['cat1', 'cat1', 'cat1'] }, fourRabbits, scores));

  test('master takes a small diploma that wins, where hard plays on for points', () => {
    expect(abraBots.master(offeredFourAlone([18, 20]))).toBe('take');
    expect(abraBots.hard(offeredFourAlone([18, 20]))).toBe('decline');
    expect(abraBots.master(offeredFourAlone([0, 0]))).toBe('decline');
  });

  test('master declines a diploma that would lose the game, where hard takes it', () => {
    const tops = { blue: ['rabbit4'], yellow: ['cat1', 'cat1', 'rabbit2', 'rabbit2'], red: ['rabbit3'] };
    const moves = ['draw blue', 'take', ...Array(4).fill('draw yellow'), 'draw red'];
    const offeredSeven = viewOf(stateAfter(tops, moves, [19, 13]));
    expect(abraBots.master(offeredSeven)).toBe('decline');
    expect(abraBots.hard(offeredSeven)).toBe('take');
  });

  test('a rival who kept a cat from a potion has probably left another', () => {
    const moves = ['draw red', 'draw green', 'potion yellow', 'keep first'];
    const view = viewOf(stateAfter({ red: ['potion'], yellow: ['cat1', 'cat1'] }, moves));
    const cat = drawOf(suspectedStocks(view)[PILES.indexOf('yellow')], 'cat1');
    expect(cat.share).toBe(3 / 11);
    expect(cat.chance).toBeGreaterThan(0.4);
  });
});

describe("master's simulator", () => {
  const positionOf = (state) =>
    positionIn(
      rules.view(state, null),
      state.toAct,
      PILES.map((pile) => stockOf(state.piles[pile])),
    );
  const summary = (position) => ({ ...position, last: null, stocks: position.stocks.map(({ copies }) => copies) });

  function simulate(state, move) {
    const position = positionOf(state);
    const [action, word] = move.split(' ');
    if (action === 'decline') return position;
    if (action === 'take') return afterTaking(position, state.toAct);
    if (action === 'potion') return afterSpendingPotion(position, state.toAct);
    const pile = state.peekedPile ?? word;
    const { gain, rest } = drawOf(stockOf(state.piles[pile]), state.order[pile][word === 'second' ? 1 : 0]);
    return afterCard(position, state.toAct, PILES.indexOf(pile), gain, rest);
  }

  test.each(TABLES)('agrees with the engine after every move at a table of %i, under any rules', (players) => {
    for (const seed of range(12)) {
      const { states, moves } = randomGame(rules, {
        players,
        seed,
        options: seed < 4 ? {} : optionsOf(players * seed),
      });
      moves.forEach((move, index) => {
        const simulated = simulate(states[index], move);
        const next = states[index + 1];
        expect(isOver(simulated)).toBe(next.toAct === null);
        if (next.toAct === null) {
          expect(totalsAtEnd(simulated)).toEqual(next.scores);
          return;
        }
        expect(summary(simulated)).toEqual(summary(positionOf(next)));
        expect(next.phase === 'validating' ? simulated.last : nextToMove(simulated)).toBe(next.toAct);
      });
    }
  });
});

test('packing keeps every weight to within half a step', () => {
  const layer = Float64Array.of(-2.047, -0.0004, 0, 0.3337, 2.047);
  const { second } = unpackNetwork(packNetwork({ first: layer, second: layer, third: layer }));
  expect([...second].map((weight) => Math.round(weight * 1e6))).toEqual([-2047000, 0, 0, 334000, 2047000]);
});
