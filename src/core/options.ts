import { quote } from './checks.ts';

export type OptionValue = number | string | boolean;

/** A game's house rules, by name. */
export type Options = Readonly<Record<string, OptionValue>>;

/** One house rule: a whole number in a range, one of a few words, or a switch. */
export type OptionSpec<Value extends OptionValue = OptionValue> = { readonly standard: Value } & (
  | { readonly min: number; readonly max: number }
  | { readonly values: readonly Value[] }
);

export type OptionsSchema<Values extends Options = Options> = {
  readonly [Name in keyof Values]: OptionSpec<Values[Name]>;
};

export const switchOption = (standard: boolean): OptionSpec<boolean> => ({ standard, values: [true, false] });

/** What is wrong with some options. `allowed` lists the names or the values, and has no words that need translating. */
export type OptionFault =
  | [code: 'options', details: { found: string }]
  | [code: 'optionName', details: { found: string; allowed: string }]
  | [code: 'optionValue', details: { name: string; found: string; allowed: string }];

function reasonOf([code, details]: OptionFault): string {
  if (code === 'options') return `The options must be an object, not ${details.found}.`;
  if (code === 'optionName') return `There is no option ${details.found}. This game has ${details.allowed}.`;
  return `The option ${details.name} cannot be ${details.found}. It takes ${details.allowed}.`;
}

export class BadOption extends RangeError {
  override readonly name = 'BadOption';
  readonly fault: OptionFault;

  constructor(...fault: OptionFault) {
    super(reasonOf(fault));
    this.fault = fault;
  }
}

function checkValue(name: string, spec: OptionSpec, value: unknown): void {
  const isAllowed =
    'values' in spec
      ? spec.values.some((allowed) => allowed === value)
      : typeof value === 'number' && Number.isInteger(value) && value >= spec.min && value <= spec.max;
  if (isAllowed) return;
  const allowed = 'values' in spec ? spec.values.join(', ') : `${spec.min}–${spec.max}`;
  throw new BadOption('optionValue', { name, found: quote(value), allowed });
}

/** The rules in force: the given options, and the standard value of each other one. Throws a `BadOption`. */
export function fullOptions<Values extends Options>(schema: OptionsSchema<Values>, given: unknown = {}): Values {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new BadOption('options', { found: quote(given) });
  }
  const specs = new Map<string, OptionSpec>(Object.entries(schema));
  const full = Object.fromEntries([...specs].map(([name, { standard }]) => [name, standard]));
  for (const [name, value] of Object.entries(given)) {
    const spec = specs.get(name);
    if (!spec) throw new BadOption('optionName', { found: quote(name), allowed: [...specs.keys()].join(', ') });
    if (value === undefined) continue;
    checkValue(name, spec, value);
    full[name] = value;
  }
  return full as Values;
}

/** The options that differ from the standard rules, in the schema's order. Throws a `BadOption`. */
export function houseRules(schema: OptionsSchema, given: unknown): Options {
  const entries = Object.entries(fullOptions(schema, given));
  return Object.fromEntries(entries.filter(([name, value]) => value !== schema[name]?.standard));
}
