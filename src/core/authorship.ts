import { lastOf } from './lists.ts';
import { replaySteps } from './match.ts';
import type { MatchRecord } from './record.ts';
import type { AnyEngine, Seat } from './rules.ts';

/** How many of a seat's moves its holder made, and how many a stand-in did. */
export interface Authorship {
  readonly own: number;
  readonly standIn: number;
}

/** By seat. */
export function authorshipOf(engine: AnyEngine, record: MatchRecord): Authorship[] {
  const standIns = new Set(record.standIns);
  const movers = replaySteps(engine, record)
    .slice(0, -1)
    .map((steps) => lastOf(steps).state.toAct);
  const count = (seat: Seat, byStandIn: boolean) =>
    movers.filter((mover, place) => mover === seat && standIns.has(place) === byStandIn).length;
  return record.seats.map((_, seat) => ({ own: count(seat, false), standIn: count(seat, true) }));
}

/** How such a seat did is the bot's doing, and no win of its person's. */
export const isMostlyStandIn = ({ own, standIn }: Authorship) => standIn > own;
