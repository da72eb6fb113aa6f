import type { GameEvent, Seat, Step } from './rules.ts';

/** The seats whose latest move was a stand-in's, once `seat` has moved. */
export function standInsAfter(before: readonly Seat[], seat: Seat | null, isStandIn: boolean): readonly Seat[] {
  const others = before.filter((other) => other !== seat);
  return isStandIn && seat !== null ? [...others, seat] : others;
}

/** A move's steps, with those seats named on its first event. */
export function withStandIns<State, Event extends GameEvent>(
  steps: readonly Step<State, Event>[],
  standIns: readonly Seat[],
): readonly Step<State, Event>[] {
  const [first, ...rest] = steps;
  return first && standIns.length > 0 ? [{ ...first, event: { ...first.event, standIns } }, ...rest] : steps;
}
