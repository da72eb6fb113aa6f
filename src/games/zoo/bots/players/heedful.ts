import { itemAt, range } from '../../../../core/lists.ts';
import { type Action, animalClaimed, CALL, claimAction, countClaimed, DRAW, SPECIES } from '../table/actions.ts';
import { highestCredible, lastIsRefuted, lastIsShown } from '../table/evident.ts';
import type { Policy, Simulation } from '../table/simulation.ts';
import { countOf, joined, NO_CARDS, type Tally } from '../table/tally.ts';

/** The lowest claim that the cards in sight come nearest to making with this one, and how many they have to spare. */
function nearestClaim(table: Simulation, card: Tally) {
  const claims = range(SPECIES)
    .map((animal) => ({ animal, count: table.lowestCount(animal) }))
    .filter(({ count }) => count <= table.highestCount)
    .map(({ animal, count }) => ({
      action: claimAction(count, animal),
      spare: countOf(joined(table.knownCards, card), animal) - count,
      isCredible: count <= highestCredible(table, animal),
    }));
  const ranked = claims.sort((one, other) => +other.isCredible - +one.isCredible || other.spare - one.spare);
  return itemAt(ranked, 0);
}

function plainRaise(table: Simulation): Action {
  const bare = nearestClaim(table, NO_CARDS);
  if (table.added || bare.spare >= 0) return bare.action;
  const [card] = [...table.hand].sort(
    (one, other) => nearestClaim(table, other).spare - nearestClaim(table, one).spare,
  );
  return card?.id ?? (table.deckSize > 0 ? DRAW : bare.action);
}

function isPlainlyWrong(table: Simulation, action: Action): boolean {
  if (action === CALL) return lastIsShown(table) && !table.mustCall;
  if (action > CALL) return countClaimed(action) > highestCredible(table, animalClaimed(action));
  // No claim could follow a face-up opening card that shows no animal.
  return table.box.kinds[action]?.count === 0 && table.wouldLieOpen('hand');
}

/** Keeps a player from the moves that the cards in sight show to be wrong. */
export function heedful(player: Policy): Policy {
  return (table, random) => {
    if (!table.added && lastIsRefuted(table)) return CALL;
    const action = player(table, random);
    return isPlainlyWrong(table, action) ? plainRaise(table) : action;
  };
}
