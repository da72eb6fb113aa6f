import { GLANCING_MS } from '../../charts/pace.ts';
import { callMatters, OPENING_MS } from './drama.ts';
import type { ZooEvent, ZooView } from './engine/types.ts';
import { turnedCards } from './engine/view.ts';
import { timingOf } from './scene/call/timing.ts';

/** Each step of an animation ends on a frame, and so a little late. */
const LEEWAY_MS = 50;

const FIXED_MS = { dealt: 900, cardAdded: 570, claimed: 370, judged: 550 + GLANCING_MS, collected: 700, ended: 0 };

/** A call takes longest for the two who are in it. */
export function showMs(event: ZooEvent, before: ZooView, view: ZooView): number {
  if (event.type in FIXED_MS) return FIXED_MS[event.type as keyof typeof FIXED_MS];
  const shown = { view, desk: view.showdown?.caller ?? 0, log: [], states: {} };
  if (event.type === 'called') return (callMatters(shown) ? OPENING_MS : 480) + LEEWAY_MS;
  const { card, lastCard, twist } = timingOf(shown);
  const turned = turnedCards(view).length;
  const turning = (turned - turnedCards(before).length) * (card + LEEWAY_MS);
  const twisting = 'was' in event ? twist * (event.was === event.count ? 1 : 2) : 0;
  return turning + twisting + (turned === view.pile.length ? lastCard + LEEWAY_MS : 0);
}
