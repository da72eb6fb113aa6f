import { itemAt, lastOf, repeat } from '../../src/core/lists.ts';
import { fullOptions } from '../../src/core/options.ts';
import type { Random } from '../../src/core/rules.ts';
import { bestOf } from '../../src/games/abra/bots/choose.ts';
import { linesFrom, meanShares, type Outcome, raterOf } from '../../src/games/abra/bots/lines.ts';
import type { Network, Shares } from '../../src/games/abra/bots/network.ts';
import { dealt, examOf, isOver, nextToMove, type Position } from '../../src/games/abra/bots/position.ts';
import { ABRA_OPTIONS } from '../../src/games/abra/engine/options.ts';
import { anyOf } from '../any-of.ts';

/** A position, and what the network should have said of it. */
export interface Example {
  readonly position: Position;
  readonly target: Shares;
}

/** How often a move is made at random, so that the network also learns what follows a mistake. */
const EXPLORATION = 0.08;

/** The λ of TD(λ): how much of a later position's surprise is passed back to the one before. */
const TRACE = 0.7;

function sample(outcomes: readonly Outcome[], random: Random): Outcome {
  let left = random();
  const possible = outcomes.filter(({ chance }) => chance > 0);
  for (const outcome of possible) {
    left -= outcome.chance;
    if (left < 0) return outcome;
  }
  return lastOf(possible);
}

/** Plays one game with the network in every seat. A target is a mean over all cards, so little luck is left in it. */
export function selfPlay(network: Network, players: number, random: Random): Example[] {
  const exam = examOf(fullOptions(ABRA_OPTIONS), 1, repeat(0, players));
  const rate = raterOf(network, exam);
  const turns = [];
  let rated = rate(dealt(exam));
  while (!isOver(rated.position)) {
    const lines = linesFrom(rate, rated.position, nextToMove(rated.position), true);
    const best = bestOf(lines, ({ appeal }) => appeal);
    const played = random() < EXPLORATION ? anyOf(lines, random) : best;
    turns.push({ rated, backedUp: meanShares(best.outcomes, ({ shares }) => shares), explored: played !== best });
    rated = sample(played.outcomes, random).rated;
  }

  let surprise = repeat(0, players);
  return turns.reverse().map(({ rated: { position, shares }, backedUp, explored }) => {
    const target = backedUp.map((share, seat) => share + (explored ? 0 : TRACE * itemAt(surprise, seat)));
    surprise = target.map((share, seat) => share - itemAt(shares, seat));
    // A surprise added to a near-certainty can overshoot it, which no logit could ever fit.
    return { position, target: target.every((share) => share >= 0) ? target : backedUp };
  });
}
