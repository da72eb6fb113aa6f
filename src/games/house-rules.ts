import { fullOptions, type Options } from '../core/options.ts';
import type { GameId } from '../core/rules.ts';
import { GAMES } from './registry.ts';

/** One rule with one value. */
export interface RuleWords {
  /** Short enough for a sign. */
  readonly name: string;
  readonly sentence: string;
}

/** How an option is told. A switch tells only of its other position, and so needs no `label` or `choices`. */
export interface OptionWords extends RuleWords {
  /** For the control that sets it. */
  readonly label?: string;
  readonly choices?: Readonly<Record<string, string>>;
}

export interface RuleSet {
  readonly id: string;
  readonly name: string;
  /** Only what differs from the standard. */
  readonly options: Options;
}

/** A game's house rules, as the page tells and offers them. */
export interface HouseRules {
  /** By option, given the value of every one. */
  words(options: Options): Readonly<Record<string, OptionWords>>;
  sets(): readonly RuleSet[];
}

const files = import.meta.glob<HouseRules>('./*/house-rules.ts', { eager: true, import: 'houseRules' });

export const houseRulesOf = (game: GameId) => files[`./${game}/house-rules.ts`] as HouseRules;

/** Every option of a game, in its schema's order. `given` may be a record's options or a view's. */
export function optionsInWords(game: GameId, given?: Options) {
  const schema = GAMES[game].engine.options;
  const options = fullOptions(schema, given);
  const words = houseRulesOf(game).words(options);
  return Object.entries(schema).map(([id, spec]) => ({ id, spec, value: options[id], ...(words[id] as OptionWords) }));
}

/** Those that differ from the standard. */
export const rulesInForce = (game: GameId, given?: Options): (RuleWords & { readonly id: string })[] =>
  optionsInWords(game, given).filter(({ spec, value }) => value !== spec.standard);

/** Each house rule that there is: every other value of a choice or a switch, and a number once. */
export function rulesOnOffer(game: GameId) {
  return Object.entries(GAMES[game].engine.options).flatMap(([id, spec]) => {
    const values = 'values' in spec ? spec.values.filter((value) => value !== spec.standard) : [spec.standard];
    return values.flatMap((value) => optionsInWords(game, { [id]: value }).filter((option) => option.id === id));
  });
}
