import { itemAt, range, repeat } from '../../../src/core/lists.ts';
import type { Random } from '../../../src/core/rules.ts';
import type { Policy } from '../../../src/games/zoo/bots/table/simulation.ts';
import type { Standing } from '../../../src/games/zoo/bots/table/standings.ts';
import type { ZooOptions } from '../../../src/games/zoo/engine/options.ts';
import { anyOf } from '../../any-of.ts';
import { anyHouseRules } from '../any-house-rules.ts';
import { finalShares, playFast, seatedAt } from '../fast-game.ts';
import { anyRule, TRAINED_KINDS } from '../rules-of-thumb/kinds.ts';
import { Learner } from './learner.ts';
import { Magnet } from './magnet.ts';
import { moveTowards } from './model.ts';
import { plainPartner, sparringPartner } from './sparring.ts';
import { Whitener } from './whitener.ts';

export interface Recipe {
  readonly games: number;
  /** The numbers of seats, which the games take in turn. */
  readonly tables: readonly number[];
  /** The shares of games against a rule of thumb and against samplers. It plays the rest against itself. */
  readonly rules: number;
  readonly partners: number;
  readonly haste: number;
  /** Draws each game's rules. Without it they are the standard ones. */
  readonly options?: (random: Random) => ZooOptions;
}

export const RECIPES = {
  crowd: { games: 220_000, tables: [3, 4, 3, 5, 3, 4, 3, 6], rules: 0.06, partners: 0.24, haste: 0.02 },
  duel: { games: 300_000, tables: [2], rules: 0.12, partners: 0.1, haste: 0.01 },
} satisfies Record<string, Recipe>;

/** These carry on from the finished networks. */
export const HOUSE_RECIPES = {
  crowd: { ...RECIPES.crowd, games: 30_000, options: anyHouseRules },
  duel: { ...RECIPES.duel, games: 50_000, options: anyHouseRules },
} satisfies Record<string, Recipe>;

const KINDS = Object.values(TRAINED_KINDS);
const [FIRST_RATE, LAST_RATE] = [0.002, 0.0006];
const [MIXING, EXPLORING] = [0.012, 0.004];
/** The magnet and the mean take in the weights once in so many games. */
const SAMPLE_EVERY = 50;
/** The result is the mean of the weights over this last part of the games. */
const AVERAGED = 0.4;

const RULES_KEPT = 100;
/** The chance that a rule which has lost gives way to a fresh one. Those that win one game in four hold their own. */
const RULE_TURNOVER = 1 / 3;

const freshRule = (random: Random) => anyRule(anyOf(KINDS, random), random);

/**
 * A rule that wins takes a second place in the list. Fresh rules alone are mostly feeble, and a long run then forgets how
 * to answer the few that build a huge pile.
 */
function playRule(rules: Policy[], self: Policy, players: number, random: Random, options?: ZooOptions): Standing[] {
  const anyPlace = (count: number) => Math.floor(random() * count);
  const [place, seat] = [anyPlace(rules.length), anyPlace(players)];
  const rule = itemAt(rules, place);
  const standings = playFast(seatedAt(seat, rule, self, players), random, options);
  if (finalShares(standings)[seat] === 1) rules[anyPlace(rules.length)] = rule;
  else if (random() < RULE_TURNOVER) rules[place] = freshRule(random);
  return standings;
}

function playPartners(self: Policy, players: number, random: Random, options?: ZooOptions): Standing[] {
  const partner = random() < 0.5 ? plainPartner(players, random) : sparringPartner(random);
  return playFast(seatedAt(Math.floor(random() * players), self, partner, players), random, options);
}

/** Returns the mean of its late weights, which is harder to beat than any one of them. */
export function selfPlay(start: Float32Array, recipe: Recipe, random: Random): Float32Array {
  const { games, tables, haste } = recipe;
  const magnet = new Magnet(start);
  const learner = new Learner(start, new Whitener(), magnet);
  const rules = range(RULES_KEPT).map(() => freshRule(random));

  function play(players: number): Standing[] {
    const [luck, options] = [random(), recipe.options?.(random)];
    if (luck < recipe.rules) return playRule(rules, learner.policy, players, random, options);
    if (luck < recipe.rules + recipe.partners) return playPartners(learner.policy, players, random, options);
    return playFast(repeat(learner.policy, players), random, options);
  }

  const mean = new Float32Array(start.length);
  let samples = 0;
  for (let played = 0; played < games; played++) {
    const standings = play(itemAt(tables, played % tables.length));
    const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * played) / games;
    learner.learn(standings, { rate, mixing: MIXING, exploring: EXPLORING, haste });

    const left = games - played - 1;
    if (left % SAMPLE_EVERY > 0) continue;
    magnet.follow(learner.model.weights);
    if (left < AVERAGED * games) moveTowards(mean, learner.model.weights, 1 / ++samples);
  }
  return mean;
}
