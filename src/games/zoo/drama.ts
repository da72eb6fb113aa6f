import type { Shown } from '../../charts/shown.ts';
import type { TableStatus } from '../../charts/status.ts';
import { itemAt, lastOf } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Twist, ZooEvent, ZooView } from './engine/types.ts';

// How much is made of a call. It follows from what everyone knew before a card was turned, and from nothing else.

/** The pile that makes a call matter to someone who is in it, and to someone who looks on. */
const BIG_PILE = { own: 9, others: 13 };

/** A claim this far above the number of cards makes a call matter to those who are in it, on any pile. */
const TALL_STORY = 5;

/** The caller and the claimer, or nobody outside a call. */
export function partiesOf({ showdown, bids }: ZooView): Seat[] {
  return showdown ? [showdown.caller, lastOf(bids).seat] : [];
}

/** Whether a call takes over the table. A pile of one card is turned where it lies. */
export const isFaceOff = ({ showdown, pile }: ZooView) => showdown !== null && pile.length > 1;

/** Whether taking the pile would bring a seat to the limit, and so end the match. */
export const isInDanger = ({ options, scores, pile }: ZooView, seat: Seat) =>
  itemAt(scores, seat) + pile.length >= options.limit;

/** Whether the standing claim asks for more animals than the pile has cards, which is seldom true. */
export const isBold = ({ bids, pile }: ZooView) => (bids.at(-1)?.count ?? 0) > pile.length;

/** Whether a face-off gets its opening picture and the slower count. */
export function callMatters({ view, desk }: Shown<ZooView>): boolean {
  const parties = partiesOf(view);
  const isBig = view.pile.length >= BIG_PILE[parties.includes(desk) ? 'own' : 'others'];
  const isTallStory = parties.includes(desk) && (view.bids.at(-1)?.count ?? 0) >= view.pile.length + TALL_STORY;
  return isFaceOff(view) && (isBig || isTallStory || parties.some((seat) => isInDanger(view, seat)));
}

/** The function card or ban that is changing the count now. One that is being turned is not known until it lands. */
export function upsetOf({ playing, shown }: TableStatus<ZooView, ZooEvent>): Twist | null {
  const isTwist = playing?.type === 'unified' || playing?.type === 'banned';
  return isTwist && playing === shown.log.at(-1) && playing.was !== playing.count ? playing : null;
}

/** How long the split screen that opens a call which matters stays up, in milliseconds at normal speed. */
export const OPENING_MS = 950;
