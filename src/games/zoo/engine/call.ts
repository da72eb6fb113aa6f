import { isOneOf, itemAt, lastOf, replaceAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { FUNCTION_CARDS, type ZooCard } from './cards.ts';
import { bansIn, finalTally, functionCardsIn } from './counting.ts';
import { closeRound, type ZooStep } from './round.ts';
import type { Bid, Showdown, ZooEvent, ZooState } from './types.ts';

/** The card at this place if it can change how the others count: any ban, or the first copy of a function card. */
function decidingCard(cards: readonly ZooCard[], index: number): Showdown['deciding'] {
  const card = cards[index];
  return card === 'ban' || (isOneOf(FUNCTION_CARDS, card) && cards.indexOf(card) === index) ? card : null;
}

/** What the last of the turned cards did, in taking the count from `was` to `count`. */
function countingEvent(turned: readonly ZooCard[], bid: Bid, was: number, count: number): ZooEvent {
  const card = decidingCard(turned, turned.length - 1);
  if (!card) return { type: 'counted', bid, count };
  const bans = bansIn(turned);
  if (card !== 'ban') return { type: 'unified', bid, card, isBanned: bans % 2 === 1, was, count };
  const effect = bans % 2 === 0 ? 'paired' : functionCardsIn(turned).length > 0 ? 'cancelled' : 'idle';
  return { type: 'banned', bid, bans, effect, was, count };
}

/**
 * Turns the pile over in the order played, and gives the verdict. A step turns one deciding card, or the run of other
 * cards up to the next. Its count is that of the turned cards alone, so no step tells what is still face down.
 */
export function call(before: ZooState, caller: Seat): ZooStep[] {
  const { options, bids, pile } = before;
  const bid = lastOf(bids);
  const cards = pile.map(({ card }) => card);
  const steps: ZooStep[] = [];
  const reveal = (event: ZooEvent, progress: Partial<Showdown>) => {
    const showdown = { caller, tally: null, deciding: null, loser: null, ...progress };
    steps.push({ event, state: { ...before, phase: 'showdown', toAct: null, showdown } });
  };

  reveal({ type: 'called', caller, bid }, {});
  let tally = finalTally([], bid.animal, options);
  for (let index = 0; index < cards.length; index++) {
    const deciding = decidingCard(cards, index);
    if (!deciding && !decidingCard(cards, index + 1) && index < cards.length - 1) continue;
    const [turned, was] = [cards.slice(0, index + 1), tally.count];
    tally = finalTally(turned, bid.animal, options);
    reveal(countingEvent(turned, bid, was, tally.count), { tally, deciding });
  }

  const { count } = tally;
  const loser = count < bid.count ? bid.seat : caller;
  const taken = pile.length;
  const total = itemAt(before.scores, loser) + taken;
  reveal({ type: 'judged', bid, count, loser, taken, total }, { tally, loser });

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
