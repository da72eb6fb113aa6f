import type { KnownRivals } from '../../../core/coach.ts';
import { itemAt, replaceAt, sum } from '../../../core/lists.ts';
import { LEVELS } from '../../../core/players.ts';
import type { Seat } from '../../../core/rules.ts';
import { packedBox } from '../bots/table/box.ts';
import { simulationOf } from '../bots/table/from-view.ts';
import type { Card } from '../bots/table/tally.ts';
import type { Turn } from '../bots/table/turn.ts';
import type { ZooView } from '../engine/types.ts';
import { forEachSign } from './signs.ts';
import measured from './tells.json' with { type: 'json' };

/** How one player's claims give their cards away. */
export interface Tells {
  /** For each sign, the log of how much likelier it makes a claim. */
  readonly signs: readonly number[];
  /** The weight of each piece of `evidenceOn` a claim, in the log odds that it is true. */
  readonly reading: readonly number[];
}

/** The signs say nothing, and the guesses are taken as they come. */
export const NO_TELLS: Tells = { signs: [], reading: [0, 1, 0] };

/** By level, and by rival for a level with a habit. scripts/zoo/fit-tells.ts measures them. */
const MEASURED: Readonly<Record<string, Tells>> = measured;

/** How well these cards fit a seat's claims, as a log weight. */
export function fitOf({ signs }: Tells, turns: readonly Turn[], cards: readonly (Card | null)[], seat: Seat): number {
  let fit = 0;
  forEachSign(turns, cards, seat, (sign) => {
    fit += signs[sign] ?? 0;
  });
  return fit;
}

/** A round that a call has turned over. */
export interface SeenRound {
  readonly turns: readonly Turn[];
  readonly kinds: readonly Card[];
  /** How many of each kind no earlier call had shown. */
  readonly copies: readonly number[];
}

export function seenRounds(view: ZooView): SeenRound[] {
  const box = packedBox(view.options);
  const copies = [...box.copies];
  return view.history.map(({ bids, pile }) => {
    const { turns } = simulationOf({ ...view, history: [], bids, pile });
    const seated = turns.map((turn, index) => ({ ...turn, seat: itemAt(bids, index).seat }));
    const round = { turns: seated, kinds: box.kinds, copies: [...copies] };
    for (const { card } of turns) if (card) copies[card.id] = itemAt(copies, card.id) - 1;
    return round;
  });
}

/** The log of the chance that these tells give to the cards which a seat was seen to play face down in a round. */
function likelihoodOf(tells: Tells, { turns, kinds, copies }: SeenRound, seat: Seat): number {
  const cards = turns.map(({ card }) => card);
  function logChanceAt(index: number): number {
    const soFar = turns.slice(0, index + 1);
    const fitWith = (card: Card | null) => fitOf(tells, soFar, replaceAt(cards, index, card), seat);
    const total = sum(kinds.map((kind) => itemAt(copies, kind.id) * Math.exp(fitWith(kind))));
    return fitWith(cards[index] ?? null) - Math.log(total);
  }
  return sum(turns.map((turn, index) => (turn.seat === seat && turn.card && !turn.isOpen ? logChanceAt(index) : 0)));
}

/** A person is taken for a blend of the levels, with most of the one that their cards have looked like. */
function personsTells(rounds: readonly SeenRound[], seat: Seat): Tells {
  const levels = LEVELS.map((level) => MEASURED[level] ?? NO_TELLS);
  const logs = levels.map((tells) => sum(rounds.map((round) => likelihoodOf(tells, round, seat))));
  const weights = logs.map((log) => Math.exp(log - Math.max(...logs)));
  const blendOf = (part: keyof Tells) =>
    itemAt(levels, 0)[part].map(
      (_, at) => sum(levels.map((tells, level) => itemAt(tells[part], at) * itemAt(weights, level))) / sum(weights),
    );
  return { signs: blendOf('signs'), reading: blendOf('reading') };
}

function measuredTells(view: ZooView, rivals: KnownRivals): Tells[] {
  return view.scores.map((_, seat) => {
    const rival = rivals[seat];
    if (seat === view.seat) return NO_TELLS;
    if (!rival) return personsTells(seenRounds(view), seat);
    // A habit was measured at its own character's level.
    return MEASURED[`${rival.level} ${rival.habit}`] ?? MEASURED[rival.level] ?? NO_TELLS;
  });
}

/** The tells were measured under the standard rules. With wild mice or cards face up, they count for only this much. */
const HOUSE_TRUST = 0.6;

/** By seat. The viewer needs none. */
export function tellsAt(view: ZooView, rivals: KnownRivals): Tells[] {
  const tells = measuredTells(view, rivals);
  const { openFirst, openDraws, wildMice } = view.options;
  if (!openFirst && !openDraws && !wildMice) return tells;
  return tells.map(({ signs, reading }) => ({ signs: signs.map((sign) => HOUSE_TRUST * sign), reading }));
}
