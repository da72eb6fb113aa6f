import type { GameEvent, Seat, Step } from './rules.ts';

type Steps<State, Event> = readonly Step<State, Event>[];

/** A move's steps, with what stand-ins have done marked on its first event. `last` are those of the move before. */
export function markStandIns<State, Event extends GameEvent>(
  steps: Steps<State, Event>,
  last: Steps<State, Event>,
  { seat, isStandIn }: { seat: Seat | null; isStandIn: boolean },
): Steps<State, Event> {
  const [first, ...rest] = steps;
  const before = last[0]?.event.standIns ?? [];
  if (!first || seat === null || (before.length === 0 && !isStandIn)) return steps;
  const standIns = [...before.filter((other) => other !== seat), ...(isStandIn ? [seat] : [])];
  const isTakenBack = !isStandIn && before.includes(seat);
  return [{ ...first, event: { ...first.event, standIns, ...(isTakenBack && { isTakenBack }) } }, ...rest];
}
