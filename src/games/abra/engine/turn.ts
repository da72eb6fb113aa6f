import { itemAt, replaceAt, withoutOne } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { EFFECTS, type Pile, SAFE_CATS } from './cards.ts';
import { type AbraStep, closeExam } from './exam.ts';
import { failureOf, holdingAfter } from './marking.ts';
import type { AbraEvent, AbraState, Apprentice, Failure } from './types.ts';

/** Appends a step, and hands its state on to the next. */
function record(steps: AbraStep[], event: AbraEvent, state: AbraState): AbraState {
  steps.push({ event, state });
  return state;
}

function changeApprentice(state: AbraState, seat: Seat, change: Partial<Apprentice>): Apprentice[] {
  return replaceAt(state.apprentices, seat, { ...itemAt(state.apprentices, seat), ...change });
}

function fail(steps: AbraStep[], state: AbraState, seat: Seat, failure: Failure): AbraState {
  const apprentices = changeApprentice(state, seat, { status: 'failed', failure });
  const feather = state.feather === seat ? null : state.feather;
  return record(steps, { type: 'failed', seat, failure }, { ...state, apprentices, feather });
}

function endTurn(steps: AbraStep[], state: AbraState, actor: Seat): AbraStep[] {
  const players = state.apprentices.length;
  for (let ahead = 1; ahead <= players; ahead++) {
    const seat = (actor + ahead) % players;
    if (itemAt(state.apprentices, seat).status !== 'in') continue;
    record(steps, { type: 'turnBegan', seat }, { ...state, phase: 'drawing', toAct: seat });
    return steps;
  }
  return steps.concat(closeExam(state));
}

/** Who knows a pile's top card once `seat` has kept one of the top two. */
function knowersAfterPotion(state: AbraState, seat: Seat, pile: Pile, depth: number): Seat[] {
  // One who knew the top card still does, unless a card of that name was the one kept.
  const topStays = state.order[pile][depth] !== state.order[pile][0];
  return topStays ? [...withoutOne(state.topKnownTo[pile], seat), seat] : [seat];
}

/** `seat` gets the card at `depth` of a pile: 0 for the top, 1 for a potion's second. */
export function getCard(before: AbraState, seat: Seat, pile: Pile, depth: number): AbraStep[] {
  const steps: AbraStep[] = [];
  const byPotion = before.phase === 'peeking';
  const card = itemAt(before.order[pile], depth);
  const effect = EFFECTS[card];
  const apprentice = itemAt(before.apprentices, seat);
  const holding = holdingAfter(apprentice, card);
  const failure = failureOf(holding, before.diplomas);
  const savedByWool = effect.cats > 0 && holding.cats > SAFE_CATS && !failure;

  // Field by field: most moves come here, and spreading the whole state costs more than all the rest.
  const drawn: AbraState = {
    options: before.options,
    phase: 'drawing',
    toAct: seat,
    exam: before.exam,
    time: before.time,
    scores: before.scores,
    winners: before.winners,
    diplomas: before.diplomas,
    feather: before.feather,
    piles: { ...before.piles, [pile]: withoutOne(before.piles[pile], card) },
    apprentices: replaceAt(before.apprentices, seat, {
      status: 'in',
      cards: [...apprentice.cards, { card, pile }],
      rabbits: holding.rabbits,
      cats: holding.cats,
      wool: holding.wool,
      potions: apprentice.potions + effect.potions,
      diploma: null,
      failure: null,
    }),
    peekedPile: null,
    turns: [...before.turns, { seat, action: byPotion ? 'potion' : 'draw', pile, card }],
    history: before.history,
    seed: before.seed,
    deal: before.deal,
    order: { ...before.order, [pile]: withoutOne(before.order[pile], card) },
    topKnownTo: { ...before.topKnownTo, [pile]: byPotion ? knowersAfterPotion(before, seat, pile, depth) : [] },
    looks: before.looks,
  };
  let state = record(steps, { type: 'drew', seat, pile, card, byPotion, savedByWool }, drawn);
  if (effect.feather && state.feather !== seat) {
    state = record(steps, { type: 'featherTaken', seat, from: state.feather }, { ...state, feather: seat });
  }
  if (failure) return endTurn(steps, fail(steps, state, seat, failure), seat);
  if (!state.diplomas.includes(holding.rabbits)) return endTurn(steps, state, seat);
  record(steps, { type: 'offered', seat, diploma: holding.rabbits }, { ...state, phase: 'validating' });
  return steps;
}

export function spendPotion(state: AbraState, seat: Seat, pile: Pile): AbraStep[] {
  const look = { exam: state.exam, turn: state.turns.length, pile, cards: state.order[pile].slice(0, 2) };
  const peeking: AbraState = {
    ...state,
    phase: 'peeking',
    peekedPile: pile,
    apprentices: changeApprentice(state, seat, { potions: itemAt(state.apprentices, seat).potions - 1 }),
    looks: replaceAt(state.looks, seat, [...itemAt(state.looks, seat), look]),
  };
  return [{ event: { type: 'peeked', seat, pile }, state: peeking }];
}

export function takeDiploma(before: AbraState, seat: Seat): AbraStep[] {
  const steps: AbraStep[] = [];
  const diploma = itemAt(before.apprentices, seat).rabbits;
  let state = record(
    steps,
    { type: 'took', seat, diploma },
    {
      ...before,
      phase: 'drawing',
      diplomas: withoutOne(before.diplomas, diploma),
      apprentices: changeApprentice(before, seat, { status: 'passed', diploma }),
      turns: [...before.turns, { seat, action: 'take', diploma }],
    },
  );
  state.apprentices.forEach((rival, rivalSeat) => {
    if (rival.status === 'in' && failureOf(rival, state.diplomas)) state = fail(steps, state, rivalSeat, 'outgrown');
  });
  return endTurn(steps, state, seat);
}

export function declineDiploma(before: AbraState, seat: Seat): AbraStep[] {
  const steps: AbraStep[] = [];
  const diploma = itemAt(before.apprentices, seat).rabbits;
  const turns = [...before.turns, { seat, action: 'decline', diploma } as const];
  const state = record(steps, { type: 'declined', seat, diploma }, { ...before, phase: 'drawing', turns });
  return endTurn(steps, state, seat);
}
