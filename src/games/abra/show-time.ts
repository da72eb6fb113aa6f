import { GLANCING_MS } from '../../charts/pace.ts';
import { sum } from '../../core/lists.ts';
import type { AbraEvent, AbraView } from './engine/types.ts';
import {
  bustOf,
  DRAW_MS,
  holdOf,
  hopOf,
  MARK_PARTS,
  PART_MS,
  RISKY_MS,
  SKY_MS,
  UNCOVER_MS,
  uncovers,
} from './scene/timing.ts';

/** Each step of an animation ends on a frame, and so a little late. */
const LEEWAY_MS = 150;
const PLAIN_DRAW_MS = sum(Object.values(DRAW_MS)) + LEEWAY_MS;
const RISKY_DRAW_MS = PLAIN_DRAW_MS + sum(Object.values(RISKY_MS)) + LEEWAY_MS;
const CATCH_MS = 950;

const FIXED_MS: Readonly<Record<Exclude<AbraEvent['type'], 'drew' | 'failed'>, number>> = {
  dealt: 1050,
  turnBegan: 0,
  peeked: 920,
  featherTaken: 650,
  offered: 220,
  took: 1000,
  declined: 450,
  scored: MARK_PARTS.length * PART_MS + 400 + GLANCING_MS,
  skyTurned: SKY_MS + 50,
  ended: 0,
};

/** A draw and a failure take longest for the player whose they are. */
export function showMs(event: AbraEvent, before: AbraView): number {
  if (event.type === 'failed') return bustOf(event, event.seat) + LEEWAY_MS;
  if (event.type !== 'drew') return FIXED_MS[event.type];
  const hold = holdOf(before, event, event.seat);
  const afterwards = (uncovers(before, event) ? UNCOVER_MS : 0) + (event.savedByWool ? CATCH_MS : 0);
  return (hold > 0 ? RISKY_DRAW_MS + hold : PLAIN_DRAW_MS) + hopOf(event, event.seat) + afterwards;
}
