import { expect, test } from 'vitest';
import { abraText } from '../../generated/text/abra-table.ts';
import { sum } from '../../src/core/lists.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { abraAdvisor } from '../../src/games/abra/advisor.ts';
import { abraCoach } from '../../src/games/abra/coach/index.ts';
import { EFFECTS, PILES } from '../../src/games/abra/engine/cards.ts';
import { abraEngine } from '../../src/games/abra/engine/index.ts';
import { checkSentence, hintCases, puzzleCases } from '../study/seeded-hints.ts';
import { optionsOf, stateAfter, viewOf } from './bots-positions.ts';

// Each sentence is read as a player would, and its figures are found again by playing every card through the engine.

const rules = rulesOf(abraEngine);
const VAGUE = /close choice|to win the game, against|looks more likely/;

/** What came of a move that gets a card. */
function resultOf(before, move) {
  const [seat, { state, events }] = [before.toAct, rules.apply(before, move)];
  const own = (type) => events.find((event) => event.type === type && event.seat === seat);
  const [effect, failed] = [EFFECTS[own('drew').card], own('failed') !== undefined];
  const diploma = effect.rabbits > 0 ? (own('offered')?.diploma ?? 0) : 0;
  const won = diploma > 0 && rules.apply(state, 'take').state.winners.join() === String(seat);
  const total = diploma > 0 ? totalWith(state, seat, diploma) : 0;
  return { ...effect, failed, diploma, won, total, feather: !failed && effect.feather && before.feather !== seat };
}

const totalWith = (state, seat, diploma) =>
  state.scores[seat] +
  diploma +
  state.apprentices[seat].cats * (state.options.luckyCats ? 3 : 1) +
  (state.feather === seat ? 3 : 0);

/** Over every order of the pile that the player could believe in, how often the move can bring such a result. */
function percentOf(state, move, isSo) {
  const [action, pile] = move.split(' ');
  if (action === 'keep') return isSo(resultOf(state, move)) ? 100 : 0;
  const cards = state.order[pile];
  const tops = state.options.openTops || state.topKnownTo[pile].includes(state.toAct) ? [0] : [...cards.keys()];
  const orders = tops.flatMap((top) =>
    action === 'draw' ? [[top]] : [...cards.keys()].filter((next) => next !== top).map((next) => [top, next]),
  );
  const hits = orders.filter((places) => {
    const order = [...places.map((place) => cards[place]), ...cards.filter((_, place) => !places.includes(place))];
    const dealt = { ...state, order: { ...state.order, [pile]: order } };
    if (action === 'draw') return isSo(resultOf(dealt, move));
    return ['keep first', 'keep second'].some((keep) => isSo(resultOf(rules.apply(dealt, move).state, keep)));
  });
  return (100 * hits.length) / orders.length;
}

const riskOf = (state, move) => 100 - percentOf(state, move, ({ failed }) => !failed);
const expectRounded = (told, exact) => expect(Math.abs(told - exact)).toBeLessThan(0.51);

function drawChecks(state, own, other, sentence) {
  const more = (isSo, ...told) => {
    for (const [index, move] of [own, other].entries()) expectRounded(told[index], percentOf(state, move, isSo));
    expect(told[0]).toBeGreaterThan(told[1]);
  };
  const less = (isSo, mine, theirs) => more((result) => !isSo(result), 100 - mine, 100 - theirs);
  const rabbits = (least) => (result) => !result.failed && result.rabbits >= least;
  return [
    [/^it cannot fail, while/, (theirs) => less(({ failed }) => failed, 0, theirs)],
    [/^\d+% to fail, against/, (...told) => less(({ failed }) => failed, ...told)],
    [/% to be stuck with a cat/, (...told) => less(({ cats }) => cats > 0, ...told)],
    [/% to win the game at once/, (...told) => more(({ won }) => won, ...told)],
    [/% to catch a rival’s/, (mine, goal, theirs) => more(({ total }) => total >= goal, mine, theirs)],
    [/% to reach the \d+,/, (mine, value, theirs) => more(({ diploma }) => diploma === value, mine, theirs)],
    [/% to reach the \d+ or a bigger/, (mine, value, theirs) => more(({ diploma }) => diploma >= value, mine, theirs)],
    [
      /% for the \d+ or higher/,
      (mine, value, theirs, figure) => {
        more(({ diploma }) => diploma >= value, mine, theirs);
        const third = `draw ${sentence.match(/, and (\w+)/)[1]}`;
        if (sentence.endsWith('to fail')) expectRounded(figure, riskOf(state, third));
        else expect([figure < value, percentOf(state, third, ({ diploma }) => diploma > figure)]).toEqual([true, 0]);
      },
    ],
    [
      /only puts off the risk/,
      (risk) => {
        expectRounded(risk, riskOf(state, own));
        expect(riskOf(state, other)).toBeLessThan(risk);
        expect(percentOf(state, other, ({ diploma, wool, potions }) => diploma + wool + potions > 0)).toBe(0);
      },
    ],
    [/% to take the feather/, (...told) => more(({ feather }) => feather, ...told)],
    [/% to get wool/, (...told) => more(({ wool }) => wool > 0, ...told)],
    [/% to get a potion/, (...told) => more(({ potions }) => potions > 0, ...told)],
    [/% to gain \d/, (mine, least, theirs) => more(rabbits(least), mine, theirs)],
    [/% to gain rabbits/, (...told) => more(rabbits(1), ...told)],
    [/% to get a cat that fits/, (...told) => more(({ cats, failed }) => cats > 0 && !failed, ...told)],
    [/^it saves your potion/, () => expect(`${own}, ${other}`).toMatch(/^draw \w+, potion/)],
  ];
}

/** For two cards that can be seen: a potion's, or face-up ones. */
function cardChecks(state, own, other, sentence) {
  const [kept, left] = [resultOf(state, own), resultOf(state, other)];
  const only = (isSo) => expect([isSo(kept), isSo(left)]).toEqual([true, false]);
  const rivalsIn = state.apprentices.filter(({ status }) => status === 'in').length - 1;
  const [card, passedOver] = [own, other].map((move) => rules.apply(state, move).events[0].card);
  if (card !== passedOver) expect(sentence).toContain(abraText().cards[passedOver]);
  return [
    [/^the two cards are the same/, () => expect(kept).toEqual(left)],
    [/^you would fail with/, () => only(({ failed }) => !failed)],
    [/^it lets you win/, () => only(({ won }) => won)],
    [/^it lets you catch/, (goal) => only(({ total }) => total >= goal)],
    [/^it reaches the/, (value) => only(({ diploma }) => diploma === value)],
    [/^it takes the feather/, () => only(({ feather }) => feather)],
    [/^room for one more cat/, () => only(({ wool }) => wool > 0)],
    [/^it gives you another look/, () => only(({ potions }) => potions > 0)],
    [/^it brings more rabbits/, () => expect(kept.rabbits).toBeGreaterThan(left.rabbits)],
    [/^it keeps your room/, () => only(({ cats }) => cats === 0)],
    [/^a cat that fits/, () => only(({ cats, failed }) => cats > 0 && !failed)],
    [/^you can then draw/, () => expect([rivalsIn, kept.failed]).toEqual([0, false])],
    [/^it leaves .* on top/, () => expect(rivalsIn).toBeGreaterThan(0)],
  ];
}

function offerChecks(state, own, sentence) {
  const seat = state.toAct;
  const { goal, openTops } = state.options;
  const offered = state.apprentices[seat].rabbits;
  const [total, taken] = [totalWith(state, seat, offered), rules.apply(state, 'take')];
  const points = total - state.scores[seat];
  const drawing = { ...state, phase: 'drawing' };
  const risks = (action) =>
    rules.legalMoves(viewOf(drawing)).flatMap((move) => (move.startsWith(action) ? riskOf(drawing, move) : []));
  const namedRisk = () => riskOf(drawing, `draw ${PILES.find((pile) => new RegExp(`\\b${pile}\\b`).test(sentence))}`);
  const rivals = [...state.scores.keys()].filter((rival) => rival !== seat);
  const expectWinners = (count) => (told) => {
    expect([told, taken.state.winners.includes(seat)]).toEqual([taken.state.scores[seat], true]);
    expect(Math.min(2, taken.state.winners.length)).toBe(count);
  };

  const safeTops = () => risks('draw').filter((risk) => risk === 0).length;
  const topsMayChange = openTops && rivals.some((rival) => state.apprentices[rival].status === 'in');
  if (topsMayChange) expect(sentence).not.toMatch(/to fail|cannot fail/);

  const banked = sentence.match(/banks (?:only )?(\d+)/);
  if (banked) expect(Number(banked[1])).toBe(points);
  const left = sentence.match(/^the (\d+) would leave you on (\d+)/);
  if (left) expect([Number(left[1]), Number(left[2])]).toEqual([offered, total]);
  if (own === 'take')
    return [
      [/^it wins the game/, expectWinners(1)],
      [/shared win/, expectWinners(2)],
      [/fails a rival/, () => expect(taken.events).toContainEqual(expect.objectContaining({ failure: 'outgrown' }))],
      [/no bigger diploma/, () => expect(Math.max(...state.diplomas)).toBe(offered)],
      [/even the safest pile/, (_, risk) => expectRounded(risk, Math.min(...risks('')))],
      [/even with your potion/, (_, risk) => expectRounded(risk, Math.min(...risks('potion')))],
      [/every face-up card/, () => expect(safeTops()).toBe(0)],
      [/this exam the last/, (told) => expect([told, told >= goal]).toEqual([total, true])],
      [/one bad turn later/, () => expect(Math.min(...risks(''))).toBe(0)],
    ];
  const surest = (rival) => {
    const { diploma } = state.apprentices[rival];
    return diploma ? totalWith(state, rival, diploma) : state.scores[rival];
  };
  const finishesWith = (diploma) => (rival) =>
    state.apprentices[rival].status === 'in' && totalWith(state, rival, diploma) >= Math.max(goal, total + 1);
  return [
    [
      /a rival would finish ahead/,
      (_, __, ahead) => {
        expect(ahead).toBeGreaterThanOrEqual(Math.max(goal, total + 1));
        expect(Math.max(...rivals.map(surest))).toBeGreaterThanOrEqual(ahead);
      },
    ],
    [
      /if a rival finishes ahead/,
      (_, __, diploma) => {
        expect(rivals.some(finishesWith(diploma))).toBe(true);
        // A safe card is the plainer reason, except against a diploma that looks like a win.
        expect(Math.min(...risks('')) > 0 || total >= goal).toBe(true);
      },
    ],
    [/potion the next card cannot fail/, () => expect(Math.min(...risks('potion'))).toBe(0)],
    [/with your potion you are/, (_, __, risk) => expectRounded(risk, Math.min(...risks('potion')))],
    [/safe for you now|may uncover/, (_, __, count = 0) => expect(safeTops()).toBe(count)],
    [/draw for a bonus/, (risk) => expectRounded(risk, namedRisk())],
    [/a card from \w+ cannot fail/, () => expect(namedRisk()).toBe(0)],
    [
      /is still there/,
      (_, __, top, risk) => {
        expect([state.diplomas.includes(top), top > offered]).toEqual([true, true]);
        expectRounded(risk, namedRisk());
      },
    ],
  ];
}

/** Whether the reason is more than the coach's word that one move is better. */
function check({ state, best, runnerUp }) {
  const [sentence, [own], [other]] = [abraAdvisor.reasonFor(best, runnerUp), best.moves, runnerUp.moves];
  expect(sentence.length).toBeLessThanOrEqual(90);
  if (/is about as good/.test(sentence) && state.phase === 'drawing')
    expect(riskOf(state, own) - riskOf(state, other)).toBeLessThan(4);
  if (state.options.openTops) expect(sentence).not.toMatch(/to win the game, against/);
  if (VAGUE.test(sentence)) return false;
  const areFaceUp = state.options.openTops && [own, other].every((move) => move.startsWith('draw'));
  if (state.phase === 'validating') {
    expect(abraAdvisor.reasonFor(runnerUp, best)).not.toBe(sentence);
    checkSentence(sentence, offerChecks(state, own, sentence));
  } else if (state.phase === 'peeking' || (areFaceUp && !sentence.includes('%')))
    checkSentence(sentence, cardChecks(state, own, other, sentence));
  else {
    if (sentence.includes('against')) expect(sentence).toMatch(new RegExp(`${other.split(' ')[1]}($|, and)`));
    checkSentence(sentence, drawChecks(state, own, other, sentence));
  }
  return true;
}

test('every puzzle has a reason that is true of its answer, and not of the runner-up', async () => {
  const cases = await puzzleCases('abra');
  expect(cases.filter(check)).toHaveLength(cases.length);
  // Taking the 8 in puzzle 25 loses to a rival who is one card from the end.
  const { best, runnerUp } = cases[24];
  expect(abraAdvisor.reasonFor(best, runnerUp)).toMatch(/leave you on 27, with no answer if a rival finishes ahead/);
}, 60_000);

test('so have nineteen hints in twenty, and the rest say that they are only an estimate', async () => {
  const cases = await hintCases('abra', { matches: 30, each: 10, levels: ['medium'] });
  expect(sum(cases.map(check))).toBeGreaterThan(0.95 * 300);
}, 120_000);

test('reasons are as true under house rules', async () => {
  const cases = await hintCases('abra', { matches: 16, each: 10, levels: ['medium'], optionsOf });
  expect(sum(cases.map(check))).toBeGreaterThan(0.8 * cases.length);
}, 120_000);

test('a risk that only a potion brings down says so', () => {
  const tops = { red: ['potion', 'rabbit3'], blue: ['cat2', 'cat1'], yellow: ['cat1', 'cat1', 'rabbit2'] };
  const moves = ['red', 'blue', 'yellow', 'blue', 'yellow', 'red', 'yellow'].map((pile) => `draw ${pile}`);
  const state = stateAfter(tops, moves);
  const [take, decline] = ['take', 'decline'].map((move) => abraCoach.judge(viewOf(state), [move]).made);
  expect(abraAdvisor.reasonFor(decline, take)).toMatch(/with your potion you are 5% to fail/);
  expect(abraAdvisor.reasonFor(take, decline)).toMatch(/even with your potion you are 5% to fail/);
});

test('a riskier draw that is advised says what it risks, and why', () => {
  const none = { safe: 0, diploma: 0, wool: 0, potion: 0, rabbits: 0 };
  const rabbit = { ...none, safe: 1, rabbits: 1 };
  const draw = (pile, prospects) => ({ winChance: 0.4, facts: { action: 'draw', pile, prospects } });
  const green = draw('green', [
    { chance: 0.73, worth: 0.5, gains: rabbit },
    { chance: 0.27, worth: 0.1, gains: none },
  ]);
  const reasonAgainst = (gains) => abraAdvisor.reasonFor(green, draw('yellow', [{ chance: 1, worth: 0.4, gains }]));
  expect(reasonAgainst(rabbit)).toBe('it is 27% to fail, but yellow reaches no diploma and only puts off the risk');
  expect(reasonAgainst({ ...rabbit, diploma: 4 })).toBe('a close choice, as it is 27% to fail and yellow only 0%');
});

test('a reason about a diploma answers a third pile whose label promises one more often', () => {
  const state = stateAfter(
    { green: ['rabbit1', 'rabbit1'], blue: ['cat1', 'rabbit1'] },
    ['green', 'blue', 'green', 'blue'].map((pile) => `draw ${pile}`),
  );
  const [red, yellow] = ['red', 'yellow'].map((pile) => abraCoach.judge(viewOf(state), [`draw ${pile}`]).made);
  const { pile, chance } = red.facts.likeliest;
  expectRounded(
    100 * chance,
    percentOf(state, `draw ${pile}`, ({ diploma }) => diploma > 0),
  );

  const draw = (made, gains, worth) => ({
    ...made,
    facts: {
      ...made.facts,
      likeliest: { pile: 'green', chance: 0.43, risk: 0, biggest: 3 },
      prospects: [
        { chance: 0.27, worth, gains: { safe: 1, ...gains } },
        { chance: 0.73, worth: 0.4, gains: { safe: 1, diploma: 0 } },
      ],
    },
  });
  expect(abraAdvisor.reasonFor(draw(red, { diploma: 5 }, 0.6), draw(yellow, { diploma: 0 }, 0.4))).toBe(
    '27% for the 5 or higher, against 0% for yellow, and green reaches the 3 at most',
  );
});
