import { itemAt, range, sum } from '../../../src/core/lists.ts';
import { seededRandom } from '../../../src/core/random.ts';
import type { Random } from '../../../src/core/rules.ts';
import { type Action, CALL, DRAW, SPECIES } from '../../../src/games/zoo/bots/table/actions.ts';
import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { Unseen } from '../../../src/games/zoo/bots/table/guess.ts';
import type { Simulation } from '../../../src/games/zoo/bots/table/simulation.ts';
import { TENDENCY } from '../../../src/games/zoo/bots/table/tendencies.ts';
import { samplerWith } from '../rivals/plain.ts';
import { raise } from '../rivals/quirks.ts';

const cheap = samplerWith({ guesses: 8 });
/** How many deals each option gets in each heat. The worse half is dropped after it. */
const HEATS = [10, 14, 24, 40];

function optionsAt(table: Simulation): Action[] {
  const claims = range(SPECIES).flatMap((animal) => [raise(table, animal), raise(table, animal, 1)]);
  if (table.added) return claims;
  const cards = [...table.hand.map(({ id }) => id), ...(table.deckSize > 0 ? [DRAW] : [])];
  return table.last ? [CALL, ...cards, ...claims.filter((_, index) => index % 2 === 0)] : cards;
}

function guessWorld(known: Simulation, unseen: Unseen): Simulation {
  const table = known.fork();
  unseen.gather();
  table.turns = known.turns.map((turn) => {
    if (!turn.from || turn.card) return turn;
    const card = unseen.behind(turn, 0.8 * itemAt(known.tendencies, turn.seat).share(TENDENCY.backsClaim));
    table.fillIn(turn.seat, card);
    return { ...turn, card };
  });
  const dealt = (size: number) => range(size).map(() => unseen.any());
  table.hands = table.handSizes.map((size, seat) => (seat === table.toAct ? [...table.hand] : dealt(size)));
  table.deck = dealt(table.deckSize);
  return table;
}

function cardsWon(world: Simulation, first: Action, random: Random): number {
  const table = world.fork();
  for (let action = first; action !== CALL; action = cheap(table, random)) table.act(action);
  return table.pileSize * (table.loserOfCall() === world.toAct ? -1 : 1 / (table.players - 1));
}

/** Guesses every hidden card, and plays each option out with cheap samplers in all seats. */
export default botOf((table, random) => {
  if (table.mustCall && !table.added) return CALL;
  const unseen = new Unseen(table, random);
  let options = [...new Set(optionsAt(table))].map((action) => ({ action, won: 0 }));
  for (const deals of HEATS) {
    const worlds = range(deals).map(() => guessWorld(table, unseen));
    const luck = random() * 2 ** 32;
    for (const option of options) {
      option.won += sum(worlds.map((world, deal) => cardsWon(world, option.action, seededRandom(luck, deal))));
    }
    options = options.sort((one, other) => other.won - one.won).slice(0, Math.ceil(options.length / 2));
  }
  return itemAt(options, 0).action;
});
