import { indexesOf, itemAt, replaceAt, sum } from '../../../../core/lists.ts';
import type { Seat } from '../../../../core/rules.ts';
import { HAND_SIZE } from '../../engine/cards.ts';
import type { Simulation } from './simulation.ts';

/** By the number of players from two: how widely the penalties still to come may fall (scripts/zoo/fit-standings.ts). */
const SPREADS: readonly number[] = [2.5, 1.5, 1.4, 1.3, 1.1];

/** The last pile overshoots the end of the game by about this many cards. */
const OVERSHOOT = 4;

/** What the deck would hold after a refill. Below 0, the next call ends the game. */
export function spareCards({ deckSize, handSizes }: Pick<Simulation, 'deckSize' | 'handSizes'>): number {
  return deckSize + sum(handSizes) - HAND_SIZE * handSizes.length;
}

/** Where a game stands between rounds. */
export interface Standing {
  readonly scores: readonly number[];
  /** What the deck holds once the hands are full. */
  readonly spare: number;
  /** The penalty cards that end the game. */
  readonly limit: number;
}

export const isOver = ({ scores, spare, limit }: Standing) => spare < 0 || Math.max(...scores) >= limit;

/** Each seat's expected share of the win between rounds, among equals. A lead counts for more as the end nears. */
export function winShares(standing: Standing, spread = itemAt(SPREADS, standing.scores.length - 2)): number[] {
  const { scores, spare, limit } = standing;
  const fewest = Math.min(...scores);
  if (isOver(standing)) {
    const winners = indexesOf(scores, fewest).length;
    return scores.map((score) => (score === fewest ? 1 / winners : 0));
  }
  // Plain loops, as the network asks for this on every run.
  let nearness = 0;
  for (const score of scores) nearness += 1 / (limit + OVERSHOOT - score);
  const scale = spread * Math.sqrt(Math.min(scores.length / nearness, (spare + OVERSHOOT) / scores.length));
  const shares: number[] = [];
  let total = 0;
  for (const score of scores) {
    const odds = Math.exp((fewest - score) / scale);
    shares.push(odds);
    total += odds;
  }
  for (let seat = 0; seat < shares.length; seat++) shares[seat] = (shares[seat] ?? 0) / total;
  return shares;
}

/** Where the game would stand if this seat took the pile now. */
export function standingIfTakenBy(table: Simulation, loser: Seat): Standing {
  const scores = replaceAt(table.scores, loser, itemAt(table.scores, loser) + table.pileSize);
  return { scores, spare: spareCards(table), limit: table.options.limit };
}
