import { itemAt, range } from '../../../src/core/lists.ts';
import type { Random } from '../../../src/core/rules.ts';
import { DRAW } from '../../../src/games/zoo/bots/table/actions.ts';
import type { Policy, Simulation } from '../../../src/games/zoo/bots/table/simulation.ts';
import { allHeads, unifyCountIn, unifySpeciesIn } from '../../../src/games/zoo/bots/table/tally.ts';
import { TENDENCY } from '../../../src/games/zoo/bots/table/tendencies.ts';
import {
  counting,
  doubting,
  handCard,
  hiddenCards,
  namesBacked,
  naming,
  ownCount,
  type Parts,
  policyOf,
  Settings,
} from './parts.ts';

/** A family of rules of thumb. A search chooses the settings. */
export type RuleKind = (settings: Settings) => Policy;

/** No kind reads more settings than this. */
export const SETTING_COUNT = 32;

export const anyRule = (kind: RuleKind, random: Random) => kind(new Settings(range(SETTING_COUNT).map(random)));

const partsOf = (settings: Settings, adds: Parts['adds']): Parts => ({
  adds,
  names: naming(settings),
  counts: counting(settings),
  calls: doubting(settings),
});

/** Draws some share of its cards, which may be all or none. */
function anyCard(settings: Settings): Parts['adds'] {
  const [fromHand, drawn] = [handCard(settings), settings.between(-0.5, 1.5)];
  return (table, random) => (random() < drawn ? DRAW : fromHand(table, random));
}

const ownCards = (table: Simulation) => table.pileSize - hiddenCards(table);

/** Says yes by odds that follow the last claim's count, and whether its own cards back a raise. */
function dice(settings: Settings): (table: Simulation, random: Random) => boolean {
  const [base, perCount, ifBacked] = [settings.between(-1, 1.5), settings.between(-0.3, 0.3), settings.between(-1, 1)];
  return (table, random) => {
    const animal = namesBacked(table);
    const isBacked = ownCount(table, animal) >= table.lowestCount(animal);
    return random() < base + perCount * (table.last?.count ?? 0) + (isBacked ? ifBacked : 0);
  };
}

/** The kinds that `master` trains against. */
export const TRAINED_KINDS = {
  /** Always plays the deck's top card. */
  drawing: (settings) => policyOf(partsOf(settings, () => DRAW)),

  /** Plays from its hand while it can. */
  'hand-playing': (settings) => policyOf(partsOf(settings, handCard(settings))),

  /** Adds only its first few cards, and then claims without one. */
  'card-saving': (settings) => {
    const [card, most] = [anyCard(settings), settings.between(-0.5, 3)];
    return policyOf(partsOf(settings, (table, random) => (ownCards(table) < most ? card(table, random) : null)));
  },

  /** Claims about what its cards show, and bluffs on some share of its turns. */
  'half-honest': (settings) => {
    const parts = partsOf(settings, anyCard(settings));
    const [share, perHidden] = [settings.between(0, 0.7), settings.between(0, 1)];
    const counts = (table: Simulation, animal: number) => ownCount(table, animal) + perHidden * hiddenCards(table);
    const [bluffer, honest] = [policyOf(parts), policyOf({ ...parts, names: namesBacked, counts })];
    return (table, random) => (random() < share ? bluffer : honest)(table, random);
  },

  /** Raises by the least and never calls until the pile is big. Then it leaps, or calls by the pile's size alone. */
  'pile-building': (settings) => {
    const usual = partsOf(settings, anyCard(settings));
    const [big, perCard] = [settings.between(2, 10), settings.between(0.4, 1.8)];
    return policyOf({
      ...usual,
      counts: (table, animal, random) => (table.pileSize < big ? 0 : usual.counts(table, animal, random)),
      calls: ({ pileSize }, { count }) => count > (pileSize < big ? 2 : perCard) * pileSize + 1,
    });
  },

  /** Rolls dice for whether to draw, add no card, leap or hold back a call. The odds move as the claims climb. */
  'dice-rolling': (settings) => {
    const usual = partsOf(settings, handCard(settings));
    const [draws, addsNone, leaps, holdsBack] = [dice(settings), dice(settings), dice(settings), dice(settings)];
    return policyOf({
      ...usual,
      adds: (table, random) => {
        if (table.last && addsNone(table, random)) return null;
        return draws(table, random) ? DRAW : usual.adds(table, random);
      },
      counts: (table, animal, random) => (leaps(table, random) ? usual.counts(table, animal, random) : 0),
      calls: (table, last, random) => {
        const count = holdsBack(table, random) ? last.count - 2 : last.count;
        return usual.calls(table, { ...last, count }, random);
      },
    });
  },

  /** Raises by the least, and calls only a claim that is far above the pile's size, so the pile may grow without end. */
  stalling: (settings) => {
    const usual = partsOf(settings, anyCard(settings));
    const [base, perCard] = [settings.between(0, 5), settings.between(0.5, 1.3)];
    return policyOf({
      ...usual,
      counts: () => 0,
      calls: ({ pileSize }, { count }) => count > base + perCard * pileSize,
    });
  },
} satisfies Record<string, RuleKind>;

const TURNING_POINTS: readonly ((table: Simulation, point: number) => boolean)[] = [
  ({ roundsPlayed }, point) => roundsPlayed > 10 * point,
  ({ roundsPlayed, players, toAct }) => roundsPlayed % players === toAct,
  ({ scores, toAct }, point) => itemAt(scores, toAct) - Math.min(...scores) > 8 * point,
  ({ pileSize }, point) => pileSize > 1 + 6 * point,
];

/** The kinds that training never meets, to measure how far its lessons carry. */
export const UNSEEN_KINDS = {
  /** Leads with a unify card. On `unify-species` it claims the whole pile, and on `unify-count` it calls early. */
  'trap-setting': (settings) => {
    const usual = partsOf(settings, anyCard(settings));
    const [perHidden, base, perCard] = [settings.between(0, 2), settings.between(-2, 2), settings.between(0.2, 1)];
    return policyOf({
      ...usual,
      adds: (table, random) => {
        const trap = table.hand.find((card) => unifySpeciesIn(card) + unifyCountIn(card) > 0);
        return trap && ownCards(table) === 0 ? trap.id : usual.adds(table, random);
      },
      counts: (table, animal, random) =>
        unifySpeciesIn(table.knownCards) > 0
          ? allHeads(table.knownCards) + perHidden * hiddenCards(table) + base
          : usual.counts(table, animal, random),
      calls: (table, last, random) => {
        if (unifyCountIn(table.knownCards) > 0) return last.count > 1 + perCard * table.pileSize;
        if (unifySpeciesIn(table.knownCards) === 0) return usual.calls(table, last, random);
        return last.count > allHeads(table.knownCards) + 1.7 * hiddenCards(table);
      },
    });
  },

  /** Has two rules, and changes by the round, the opener, the score or the size of the pile. */
  'two-faced': (settings) => {
    const [hasTurned, point] = [settings.oneOf(TURNING_POINTS), settings.between(0, 1)];
    const first = policyOf(partsOf(settings, anyCard(settings)));
    const second = policyOf(partsOf(settings, anyCard(settings)));
    return (table, random) => (hasTurned(table, point) ? second : first)(table, random);
  },

  /** Copies the last player's source and jump, and calls more as reveals catch that player out. */
  mirroring: (settings) => {
    const usual = partsOf(settings, handCard(settings));
    const [echo, extra, grudge] = [settings.between(0, 1.5), settings.between(-1, 2), settings.between(0, 10)];
    return policyOf({
      ...usual,
      adds: (table, random) => (table.last?.from === 'deck' ? DRAW : usual.adds(table, random)),
      counts: (table, animal) => table.lowestCount(animal) + echo * (table.last?.jump ?? 0) + extra,
      calls: (table, last, random) => {
        const tendency = last.from === 'deck' ? TENDENCY.trueFromDeck : TENDENCY.trueFromHand;
        const count = last.count - grudge * itemAt(table.tendencies, last.seat).aboveUsual(tendency);
        return usual.calls(table, { ...last, count }, random);
      },
    });
  },
} satisfies Record<string, RuleKind>;
