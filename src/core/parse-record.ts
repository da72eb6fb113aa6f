import * as v from 'valibot';
import { isCharacter } from './characters.ts';
import { isSeed, quote } from './checks.ts';
import { BadOption, houseRules, type Options, type OptionsSchema } from './options.ts';
import {
  characters,
  MAX_NAME_LENGTH,
  MAX_NAME_UNITS,
  PLAYER_KINDS,
  type PlayerKind,
  type SeatEntry,
} from './players.ts';
import { MAX_MOVES, type MatchRecord, newRecord, RECORD_FORMATS, recordUpTo } from './record.ts';
import { Refusal } from './refusal.ts';
import { GAME_IDS, type GameId } from './rules.ts';

/** NFKC turns the full-width letters and digits of a Chinese keyboard into plain ones. */
const tidy = (text: string) => text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const withTidyKeys = (fields: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [tidy(key), field]));

/** For each plural that people type in a move or a card's name, the word that its engine takes. */
type Singulars = ReadonlyMap<string, string>;

/** What reading a record needs to know of each game. */
export type Vocabularies = Readonly<
  Record<
    GameId,
    { readonly singulars: Readonly<Record<string, string>>; readonly engine: { readonly options: OptionsSchema } }
  >
>;

/** Tidies a move or the name of a card. Its last word may be a plural, and may stand apart from a last digit. */
function tidyName(text: string, singulars: Singulars): string {
  return tidy(text)
    .replace(/([a-z]) (?=\d$)/, '$1')
    .replace(/\b[a-z]+(?=\d?$)/, (word) => singulars.get(word) ?? word);
}

/** Tidies the spelling of a deal. Its engine checks the cards. */
function tidyDeal(value: unknown, singulars: Singulars, depth = 0): unknown {
  if (typeof value === 'string') return tidyName(value, singulars);
  if (depth > 2) return null;
  if (Array.isArray(value)) return value.map((item) => tidyDeal(item, singulars, depth + 1));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [tidy(key), tidyDeal(field, singulars, depth + 1)]),
  );
}

/** The first test spares the segmenter a long text. */
const fitsName = (text: string) => text.length <= MAX_NAME_UNITS && characters(text).length <= MAX_NAME_LENGTH;

const Word = v.pipe(v.string(), v.transform(tidy));
const Fields = v.pipe(v.custom<object>(isObject), v.transform(withTidyKeys));
export const WholeNumber = v.union([v.number(), v.pipe(Word, v.regex(/^\d+$/), v.transform(Number))]);

const Game = v.pipe(Word, v.picklist(GAME_IDS));
const Seed = v.pipe(WholeNumber, v.check<number>(isSeed));
const Player = v.pipe(Word, v.picklist(PLAYER_KINDS));
/** A name is kept as typed, unless only its stray spaces make it too long. */
const Name = v.pipe(
  v.string(),
  v.transform((name) => (fitsName(name) ? name : name.trim())),
  v.check(fitsName),
);

const SeatSchema = v.pipe(
  Fields,
  v.object({ player: Player, name: Name, face: v.fallback(Word, ''), habit: v.fallback(v.boolean(), false) }),
  // A face from a later release is left out, like any other unknown field.
  v.transform(
    ({ name, player, face, habit }): SeatEntry => ({
      name,
      player,
      ...(isCharacter(face) && { face }),
      ...(habit && { habit }),
    }),
  ),
);

const RecordSchema = v.pipe(
  Fields,
  v.check((fields) => 'game' in fields || 'moves' in fields),
  v.object({
    format: v.pipe(WholeNumber, v.picklist(RECORD_FORMATS)),
    game: Game,
    seed: Seed,
    seats: v.array(SeatSchema),
    moves: v.pipe(v.array(v.string()), v.maxLength(MAX_MOVES)),
    options: v.optional(v.unknown()),
    deal: v.optional(v.unknown()),
    standins: v.nullish(v.array(v.pipe(WholeNumber, v.integer(), v.minValue(0))), []),
  }),
);

/** Names the cause by where in the record the schema stopped. */
function refusalFor({ path, type }: v.BaseIssue<unknown>): Refusal {
  if (!path) return new Refusal('notRecord');
  const [field, item, seatField] = path;
  const [name, index, found] = [String(field.key), Number(item?.key), quote(path.at(-1)?.value)];
  if (field.origin === 'key') return new Refusal('missing', { field: name });
  if (name === 'format' || name === 'game' || name === 'seed') return new Refusal(name, { found });
  if (name === 'standins') return new Refusal('standIns');
  if (!item) return type === 'max_length' ? new Refusal('tooLong') : new Refusal('notList', { field: name });
  if (name === 'moves') return new Refusal('move', { number: index + 1, move: found, reason: 'a move is text' });
  return seatField?.key === 'name'
    ? new Refusal('name', { seat: index })
    : new Refusal('player', { seat: index, found: quote(seatField?.value) });
}

function parse<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, refusal: typeof refusalFor): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw refusal(result.issues[0]);
  return result.output;
}

export const parseGame = (value: unknown): GameId =>
  parse(Game, value, () => new Refusal('game', { found: quote(value) }));

export const parseSeed = (value: unknown): number =>
  parse(Seed, value, () => new Refusal('seed', { found: quote(value) }));

export const parsePlayer = (value: unknown, seat: number): PlayerKind =>
  parse(Player, value, () => new Refusal('player', { seat, found: quote(value) }));

const OptionValue = v.union([
  WholeNumber,
  v.pipe(
    Word,
    v.picklist(['true', 'false']),
    v.transform((word) => word === 'true'),
  ),
  Word,
  v.unknown(),
]);

/** Options as people type them, in the schema's spelling. What is no option is left for the schema to refuse. */
function tidyOptions(typed: unknown, schema: OptionsSchema): unknown {
  if (!isObject(typed)) return typed ?? {};
  const nameOf = (key: string) => Object.keys(schema).find((name) => tidy(name) === tidy(key)) ?? key;
  return Object.fromEntries(Object.entries(typed).map(([key, value]) => [nameOf(key), v.parse(OptionValue, value)]));
}

/** The house rules among some typed options. Throws a `Refusal` that names the one that is wrong. */
export function parseOptions(typed: unknown, schema: OptionsSchema): Options {
  try {
    return houseRules(schema, tidyOptions(typed, schema));
  } catch (error) {
    throw error instanceof BadOption ? new Refusal(...error.fault) : error;
  }
}

/** Format 1 may have any extra field, but house rules in it would replay differently in an earlier release. */
function refuseHouseRules(typed: unknown, schema: OptionsSchema): void {
  const tidied = tidyOptions(typed, schema);
  const known = Object.entries(isObject(tidied) ? tidied : {}).filter(([name]) => Object.hasOwn(schema, name));
  if (known.some(([name, value]) => value !== schema[name]?.standard)) throw new Refusal('optionsFormat');
}

const StoredOptions = v.record(v.string(), v.union([v.number(), v.string(), v.boolean()]));

function optionsIn(format: MatchRecord['format'], typed: unknown, schema?: OptionsSchema): Options {
  if (format === 2) return schema ? parseOptions(typed, schema) : v.parse(StoredOptions, typed ?? {});
  if (schema) refuseHouseRules(typed, schema);
  return {};
}

/**
 * Checks the shape of a record as people retype it. Whether its moves are legal is for `Match` to say.
 * One that the game wrote itself needs no `games`.
 */
export function parseRecord(value: unknown, games?: Vocabularies): MatchRecord {
  const { format, game, seed, seats, options, deal = null, moves, standins } = parse(RecordSchema, value, refusalFor);
  const singulars = new Map(Object.entries(games?.[game].singulars ?? {}));
  const record = {
    ...newRecord(game, seats, seed, optionsIn(format, options, games?.[game].engine.options)),
    ...(deal !== null && { deal: tidyDeal(deal, singulars) }),
    moves: moves.map((move) => tidyName(move, singulars)),
    standIns: [...new Set(standins)],
  };
  return recordUpTo(record, moves.length);
}
