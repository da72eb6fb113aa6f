import { itemAt } from '../../../core/lists.ts';
import { bestOf } from '../bots/choose.ts';
import { finalShares, lineOf, meanShares, type Rated, raterOf } from '../bots/lines.ts';
import type { Shares } from '../bots/network.ts';
import { networkFor } from '../bots/networks.ts';
import { afterTaking, dealt, examOf, positionIn } from '../bots/position.ts';
import { sharesAfter } from '../bots/search.ts';
import { suspectedStocks } from '../bots/suspicion.ts';
import { PILES } from '../engine/cards.ts';
import type { AbraView } from '../engine/types.ts';

/** Enough to smooth the network's errors, and quick enough to run after every move. */
const TURNS_AHEAD = 2;

/** Each seat's share of the win if everyone plays on like `master`. */
export function winChances(view: AbraView): Shares {
  const { options, scores, toAct, peekedPile } = view;
  if (Math.max(...scores) >= options.goal) return finalShares(scores);
  const rate = raterOf(networkFor(scores.length), view);
  const searched = (rated: Rated) => sharesAfter(rate, rated, TURNS_AHEAD, view.seat);
  if (toAct === null) return searched(rate(dealt(examOf(options, view.history.length + 1, scores))));

  const position = positionIn(view, toAct, suspectedStocks(view));
  if (peekedPile) {
    const { outcomes } = lineOf(rate, position, toAct, PILES.indexOf(peekedPile), true, true);
    return meanShares(outcomes, searched);
  }
  if (view.phase !== 'validating') return searched(rate(position));
  const choices = [afterTaking(position, toAct), position].map((after) => searched(rate(after)));
  return bestOf(choices, (shares) => itemAt(shares, toAct));
}
