import * as v from 'valibot';
import { CARD_BACK_IDS } from '../art/card-backs.ts';
import { SPEEDS } from '../charts/pace.ts';
import type { GameId } from '../core/rules.ts';
import { store, type Watchable } from '../core/store.ts';
import { LANGUAGES } from '../text/language.ts';
import { storage } from './storage.ts';
import { mergeRule, readStored, type StoredFormat } from './stored.ts';

const KEY = 'settings';
const FORMAT = 1;

const volume = (fallback: number) => v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), fallback);

// Every field has a default, so that a release can add one without a new format.
const SettingsSchema = v.object({
  format: v.literal(FORMAT),
  /** Null follows the browser. */
  language: v.optional(v.nullable(v.picklist(LANGUAGES)), null),
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  muted: v.optional(v.boolean(), false),
  effectsVolume: volume(0.8),
  musicVolume: volume(0.6),
  /** Reduces motion even where the system does not ask for it. */
  calm: v.optional(v.boolean(), false),
  cardBack: v.fallback(v.picklist(CARD_BACK_IDS), 'classic'),
  shortcuts: v.optional(v.boolean(), true),
  /** Whether bots say their lines. */
  banter: v.optional(v.boolean(), true),
  /** Whether a table shows the chances of its moves. */
  odds: v.optional(v.boolean(), true),
  /** Whether other people's reactions show at an online table. */
  reactions: v.optional(v.boolean(), true),
  people: v.optional(v.array(v.object({ name: v.string(), face: v.string() })), []),
  /** The games whose lesson has been begun or skipped. */
  taught: v.optional(v.array(v.string()), []),
  /** The special cards that a table has introduced, each as `GAME:CARD`. */
  explained: v.optional(v.array(v.string()), []),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

const settingsFormat: StoredFormat<Settings> = { format: FORMAT, parse: (value) => v.parse(SettingsSchema, value) };

const DEFAULTS = settingsFormat.parse({ format: FORMAT });

export const storedSettings = (): Settings => readStored(KEY, settingsFormat) ?? DEFAULTS;

/** An import fills in the settings that were never changed here, and adds its lessons and its people. */
export const settingsMerge = mergeRule(KEY, settingsFormat, (own, incoming) => {
  const isChanged = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(Reflect.get(DEFAULTS, name));
  const changed = Object.fromEntries(Object.entries(own).filter(isChanged));
  const ofBoth = (field: 'taught' | 'explained') => [...new Set([...own[field], ...incoming[field]])];
  const strangers = incoming.people.filter(({ name }) => !own.people.some((known) => known.name === name));
  const people = [...own.people, ...strangers];
  return { ...incoming, ...changed, people, taught: ofBoth('taught'), explained: ofBoth('explained') };
});

const current = store(DEFAULTS);

export const settings: Watchable<Settings> = current;

/** What holds for this visit, whatever is stored: the address's options, and the player's changes since. */
let overrides: Partial<Settings> = {};

/** Reads what is stored. `options` lie on top of it from now on, and are never stored. */
export function loadSettings(options: Partial<Settings> = {}): void {
  overrides = { ...overrides, ...options };
  const { taught, explained, people, ...chosen } = storedSettings();
  current.set({ ...chosen, ...overrides, taught, explained, people });
}

export function changeSettings(change: Partial<Settings>): void {
  storage.write(KEY, JSON.stringify({ ...storedSettings(), ...change }));
  overrides = { ...overrides, ...change };
  current.set({ ...current.get(), ...change });
}

export const isTaught = (game: GameId) => current.get().taught.includes(game);

export function markTaught(game: GameId): void {
  if (!isTaught(game)) changeSettings({ taught: [...new Set([...storedSettings().taught, game])] });
}

export function reducesMotion(): boolean {
  return current.get().calm || matchMedia('(prefers-reduced-motion: reduce)').matches;
}
