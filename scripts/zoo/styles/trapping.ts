import { CALL } from '../../../src/games/zoo/bots/table/actions.ts';
import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { unifyCountIn, unifySpeciesIn } from '../../../src/games/zoo/bots/table/tally.ts';
import { samplerWith } from '../rivals/plain.ts';

const [calm, bold] = [samplerWith(), samplerWith({ pressure: 0.5, curiosity: 0 })];

/** Opens with a unify card. Then it calls once claims outrun the pile's cards, or jumps on all the species. */
export default botOf((table, random) => {
  const { knownCards, last, added, hand, pileSize } = table;
  const trap = hand.find((card) => unifyCountIn(card) + unifySpeciesIn(card) > 0);
  if (trap && !added && table.turns.length < table.players) return table.mustCall ? CALL : trap.id;
  if (last && !added && unifyCountIn(knownCards) > 0 && last.count > pileSize / 2 + 1) return CALL;
  return (unifySpeciesIn(knownCards) > 0 ? bold : calm)(table, random);
});
