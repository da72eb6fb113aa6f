import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { EFFECTS, type Pile } from '../engine/cards.ts';
import { openRisk } from '../engine/odds.ts';
import type { AbraEvent, AbraView } from '../engine/types.ts';

// All of these are milliseconds at normal speed.

/** An exam's marks come up in this order, on the sheet and in the ear. */
export const MARK_PARTS = ['diploma', 'cats', 'feather', 'total'] as const;
export const PART_MS = 330;

/** From noon to midnight, or back. */
export const SKY_MS = 1800;

/** The steps of every draw. */
export const DRAW_MS = { lift: 80, flip: 130, show: 230, slide: 210 };
/** What the steps of a risky draw take beyond those: a longer lift, and a longer look at the card. */
export const RISKY_MS = { lift: 70, show: 130 };
/** What one's own draw takes beyond those, so that its animals can be followed to the desk. */
const HOP_MS = 180;

/** Turning up the card that a draw has uncovered, where the top cards lie open. */
export const UNCOVER_MS = 160;

/** A smaller chance of failing is not worth a pause. */
const LEAST_RISK = 0.15;

type Draw = { readonly seat: Seat; readonly pile: Pile; readonly byPotion: boolean };

/**
 * The chance that a draw fails, as the table saw it beforehand, or 0 where it is small or the drawer knew the card.
 * It never looks at the card that is coming.
 */
export function riskOfDraw(before: AbraView, { seat, pile, byPotion }: Draw): number {
  const isKnown = byPotion || before.options.openTops || (before.seat === seat && before.knownTops[pile] !== null);
  const risk = isKnown ? 0 : openRisk(before, seat, pile);
  return risk < LEAST_RISK ? 0 : risk;
}

/** How long a card is held face down: longer for a greater risk, for more to lose, and for one's own. */
export function holdOf(before: AbraView, draw: Draw, desk: Seat): number {
  const risk = riskOfDraw(before, draw);
  if (risk === 0) return 0;
  const { rabbits, cats } = itemAt(before.apprentices, draw.seat);
  const stake = Math.min(1, (rabbits + cats + (before.feather === draw.seat ? 3 : 0)) / 10);
  // A sure failure has nothing to wait for.
  const doubt = risk === 1 ? 0 : Math.min(risk, 0.6);
  return (250 + doubt * (700 + 700 * stake)) * (draw.seat === desk ? 1 : 0.6);
}

export function hopOf({ seat, card }: Extract<AbraEvent, { type: 'drew' }>, desk: Seat): number {
  return seat === desk && EFFECTS[card].rabbits + EFFECTS[card].cats > 0 ? HOP_MS : 0;
}

/** Whether a draw takes an open top card, and leaves another beneath it. */
export const uncovers = (
  { options, knownTops, piles }: AbraView,
  { pile, card }: Extract<AbraEvent, { type: 'drew' }>,
) => options.openTops && knownTops[pile] === card && piles[pile].length > 1;

type Failure = Extract<AbraEvent, { type: 'failed' }>;

/** A rival who fails by another's move does so in its seat. */
export const fillsStage = ({ seat, failure }: Failure, desk: Seat) => seat === desk || failure !== 'outgrown';

export const bustOf = (event: Failure, desk: Seat) =>
  event.seat === desk ? 1600 : fillsStage(event, desk) ? 1100 : 700;
