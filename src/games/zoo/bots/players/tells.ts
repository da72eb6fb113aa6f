import { animalClaimed, CALL, claimAction, countClaimed, FIRST_CLAIM } from '../table/actions.ts';
import type { Policy } from '../table/simulation.ts';
import { countOf } from '../table/tally.ts';
import { guessPiles } from './sampler.ts';
import { SOUND } from './styles.ts';

const GUESSES = 20;
/** A claim that is true in fewer of the guesses than this is a bluff. */
const BLUFF_BELOW = 6;

/** In this share of its bluffs, the player claims one more than it needs to. */
export function blustering(player: Policy, share: number): Policy {
  return (table, random) => {
    const action = player(table, random);
    if (action < FIRST_CLAIM || random() >= share) return action;
    const [count, animal] = [countClaimed(action), animalClaimed(action)];
    const believed = guessPiles(table, GUESSES, SOUND.trust, random).filter((pile) => countOf(pile, animal) >= count);
    return believed.length < BLUFF_BELOW && count < table.highestCount ? claimAction(count + 1, animal) : action;
  };
}

/** Each card past `calmUpTo` in the pile makes the player likelier to call, whatever it believes. */
export function nervous(player: Policy, calmUpTo: number, perCard: number): Policy {
  return (table, random) =>
    !table.added && random() < perCard * (table.pileSize - calmUpTo) ? CALL : player(table, random);
}
