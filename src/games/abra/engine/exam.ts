import { BadDeal, checkCards, checkStart } from '../../../core/checks.ts';
import { indexesOf, itemAt, repeat } from '../../../core/lists.ts';
import { fullOptions } from '../../../core/options.ts';
import { STREAMS, seededRandom, shuffled } from '../../../core/random.ts';
import type { StartOptions, Step } from '../../../core/rules.ts';
import { BOX, byPile, DIPLOMAS, MAX_PLAYERS } from './cards.ts';
import { markWith } from './marking.ts';
import { ABRA_OPTIONS, startingPotions, timeOf } from './options.ts';
import type { AbraDeal, AbraEvent, AbraState, Apprentice } from './types.ts';

export type AbraStep = Step<AbraState, AbraEvent>;

const newcomer = (potions: number): Apprentice => ({
  status: 'in',
  cards: [],
  rabbits: 0,
  cats: 0,
  wool: 0,
  potions,
  diploma: null,
  failure: null,
});

function checkDeal(deal: unknown): AbraDeal {
  if (deal === undefined) return [];
  if (!Array.isArray(deal)) throw new BadDeal('it must be a list with the four piles of each exam');
  return deal.map((piles: Record<string, unknown> | null, index) =>
    byPile((pile) => checkCards(piles?.[pile], BOX[pile], `the ${pile} pile of exam ${index + 1}`)),
  );
}

type Carried = Pick<AbraState, 'options' | 'seed' | 'deal' | 'scores' | 'history' | 'looks'>;

function dealExam({ options, seed, deal, scores, history, looks }: Carried): AbraStep {
  const exam = history.length + 1;
  const time = timeOf(options, exam);
  const opener = (exam - 1) % scores.length;
  const random = seededRandom(STREAMS.abraDeal, seed, exam);
  const state: AbraState = {
    options,
    phase: 'drawing',
    toAct: opener,
    exam,
    time,
    scores,
    winners: [],
    // Copies, so that a bot which changes its view cannot reach the constants that every match shares.
    diplomas: [...DIPLOMAS[time]],
    feather: null,
    piles: byPile((pile) => [...BOX[pile]]),
    apprentices: scores.map(() => newcomer(startingPotions(options))),
    peekedPile: null,
    turns: [],
    history,
    seed,
    deal,
    order: deal[exam - 1] ?? byPile((pile) => shuffled(BOX[pile], random)),
    topKnownTo: byPile(() => []),
    looks,
  };
  return { event: { type: 'dealt', exam, time, opener }, state };
}

export function openGame(table: StartOptions): AbraStep[] {
  checkStart(table, MAX_PLAYERS);
  const { players, seed } = table;
  const [options, deal] = [fullOptions(ABRA_OPTIONS, table.options), checkDeal(table.deal)];
  return [dealExam({ options, seed, deal, scores: repeat(0, players), history: [], looks: repeat([], players) })];
}

/** Scores the exam, then ends the game or deals the next one. */
export function closeExam(state: AbraState): AbraStep[] {
  const marks = state.apprentices.map(({ diploma }, seat) => markWith(state, seat, diploma));
  const scores = state.scores.map((score, seat) => score + itemAt(marks, seat).total);
  const history = [...state.history, { turns: state.turns, marks }];
  const marked: AbraState = { ...state, phase: 'scoring', toAct: null, scores, history, turns: [] };
  const scored: AbraStep = { event: { type: 'scored', exam: state.exam, marks }, state: marked };

  const best = Math.max(...scores);
  if (best >= state.options.goal) {
    const winners = indexesOf(scores, best);
    return [scored, { event: { type: 'ended', winners }, state: { ...marked, phase: 'over', winners } }];
  }
  const dealt = dealExam(marked);
  const { time } = dealt.state;
  if (time === state.time) return [scored, dealt];
  return [
    scored,
    { event: { type: 'skyTurned', time }, state: { ...dealt.state, phase: 'scoring', toAct: null } },
    dealt,
  ];
}
