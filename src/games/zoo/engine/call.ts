import { itemAt, lastOf, replaceAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { bansIn, finalTally, functionCardsIn, tally } from './counting.ts';
import { closeRound, type ZooStep } from './round.ts';
import type { Showdown, ZooEvent, ZooState } from './types.ts';

/** Turns the pile over, counts it plainly, then with each function card, then with the bans, and gives the verdict. */
export function call(before: ZooState, caller: Seat): ZooStep[] {
  const { bids, pile } = before;
  const bid = lastOf(bids);
  const cards = pile.map(({ card }) => card);
  const steps: ZooStep[] = [];
  const reveal = (event: ZooEvent, progress: Partial<Showdown>) => {
    const showdown = { caller, tally: null, deciding: null, loser: null, ...progress };
    steps.push({ event, state: { ...before, phase: 'showdown', toAct: null, showdown } });
  };

  reveal({ type: 'called', caller, bid }, {});
  const plain = tally(cards, bid.animal, []);
  reveal({ type: 'counted', bid, count: plain.count }, { tally: plain });

  const functionCards = functionCardsIn(cards);
  functionCards.forEach((card, index) => {
    const unified = tally(cards, bid.animal, functionCards.slice(0, index + 1));
    reveal({ type: 'unified', bid, card, count: unified.count }, { tally: unified, deciding: card });
  });

  const final = finalTally(cards, bid.animal);
  const { count } = final;
  const bans = bansIn(cards);
  if (bans > 0) {
    const effect = bans % 2 === 0 ? 'paired' : functionCards.length > 0 ? 'cancelled' : 'idle';
    reveal({ type: 'banned', bid, bans, effect, count }, { tally: final, deciding: 'ban' });
  }

  const loser = count < bid.count ? bid.seat : caller;
  const taken = pile.length;
  const total = itemAt(before.scores, loser) + taken;
  reveal({ type: 'judged', bid, count, loser, taken, total }, { tally: final, loser });

  const collected: ZooState = {
    ...before,
    phase: 'refilling',
    toAct: null,
    scores: replaceAt(before.scores, loser, total),
    bids: [],
    pile: [],
    history: [...before.history, { bids, pile, caller, count, loser }],
  };
  return [...steps, { event: { type: 'collected', loser, taken }, state: collected }, closeRound(collected)];
}
