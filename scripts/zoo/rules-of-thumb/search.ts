import { itemAt, lastOf, range, sum } from '../../../src/core/lists.ts';
import type { Random, Seat } from '../../../src/core/rules.ts';
import type { Policy } from '../../../src/games/zoo/bots/table/simulation.ts';
import type { Standing } from '../../../src/games/zoo/bots/table/standings.ts';
import { anyOf } from '../../any-of.ts';
import { finalShares } from '../fast-game.ts';
import { type RuleKind, SETTING_COUNT } from './kinds.ts';
import { Settings } from './parts.ts';

const [FOUNDERS, CHILDREN, PARENTS] = [72, 24, 6];
/** How many games each rule plays in a generation. */
const GAMES = 12;
/** A rule is ranked as if it had also played this many average games, so that a lucky few count for little. */
const DOUBT = 24;

interface Rule {
  readonly settings: readonly number[];
  readonly policy: Policy;
  games: number;
  total: number;
}

/** Yields the rule to play the next game, is told its `fitnessOf`, and returns the best rule. */
type RuleSearch = Generator<Policy, Policy, number>;

/** The margin counts as well as the win, as it tells apart two rules that nearly always lose. */
export function fitnessOf(standings: readonly Standing[], seat: Seat): number {
  const { scores, limit } = lastOf(standings);
  const lead = sum(scores) / scores.length - itemAt(scores, seat);
  return itemAt(finalShares(standings), seat) / 2 + (2 * lead) / limit;
}

function childOf(one: Rule, other: Rule, random: Random): number[] {
  return one.settings.map((own, index) => {
    const [value, luck] = [random() < 0.7 ? own : itemAt(other.settings, index), random()];
    if (luck < 0.08) return random();
    return luck < 0.4 ? Math.max(0, Math.min(0.999, value + 0.25 * (random() - random()))) : value;
  });
}

/** Breeds rules of one kind. The best of each generation play on beside their children. */
export function* ruleSearch(kind: RuleKind, generations: number, random: Random): RuleSearch {
  const ruleOf = (settings: number[]): Rule => ({ settings, policy: kind(new Settings(settings)), games: 0, total: 0 });
  let rules = range(FOUNDERS).map(() => ruleOf(range(SETTING_COUNT).map(random)));
  for (let generation = 1; ; generation++) {
    for (const _ of range(GAMES)) {
      for (const rule of rules) {
        rule.total += yield rule.policy;
        rule.games++;
      }
    }
    const usual = sum(rules.map(({ total, games }) => total / games)) / rules.length;
    const rank = ({ total, games }: Rule) => (total + DOUBT * usual) / (games + DOUBT);
    const parents = rules.sort((one, other) => rank(other) - rank(one)).slice(0, PARENTS);
    if (generation === generations) return itemAt(parents, 0).policy;
    const children = range(CHILDREN).map(() => childOf(anyOf(parents, random), anyOf(parents, random), random));
    rules = [...parents, ...children.map(ruleOf)];
  }
}
