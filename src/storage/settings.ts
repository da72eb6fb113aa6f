import * as v from 'valibot';
import { CARD_BACK_IDS } from '../art/card-backs.ts';
import { SPEEDS } from '../charts/pace.ts';
import type { GameId } from '../core/rules.ts';
import { store, type Watchable } from '../core/store.ts';
import { LANGUAGES } from '../text/language.ts';
import type { GameStorage } from './storage.ts';
import { mergeRule, readStored, type StoredFormat } from './stored.ts';

const KEY = 'settings';
const FORMAT = 1;

const volume = (fallback: number) => v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), fallback);

// Every field has a default, so that a release can add one without a new format.
const SettingsSchema = v.object({
  format: v.literal(FORMAT),
  /** Null follows the browser, as does a language that this build lacks. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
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
  /** Whether Abra's piles always show what is left in them. */
  counts: v.optional(v.boolean(), false),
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

/** What is stored, under what holds for this visit: the address's options, and the player's changes since. */
export class SettingsStore implements Watchable<Settings> {
  private readonly current = store(DEFAULTS);
  private readonly storage: GameStorage;
  private overrides: Partial<Settings> = {};
  readonly get = this.current.get;
  readonly watch = this.current.watch;

  constructor(storage: GameStorage) {
    this.storage = storage;
  }

  stored(): Settings {
    return readStored(this.storage, KEY, settingsFormat) ?? DEFAULTS;
  }

  /** Reads what is stored. `options` lie on top of it from now on, and are never stored. */
  load(options: Partial<Settings> = {}): void {
    this.overrides = { ...this.overrides, ...options };
    const { taught, explained, people, ...chosen } = this.stored();
    this.current.set({ ...chosen, ...this.overrides, taught, explained, people });
  }

  change(change: Partial<Settings>): void {
    this.storage.write(KEY, JSON.stringify({ ...this.stored(), ...change }));
    this.overrides = { ...this.overrides, ...change };
    this.current.set({ ...this.get(), ...change });
  }

  isTaught(game: GameId): boolean {
    return this.get().taught.includes(game);
  }

  markTaught(game: GameId): void {
    if (!this.isTaught(game)) this.change({ taught: [...new Set([...this.stored().taught, game])] });
  }

  reducesMotion(): boolean {
    return this.get().calm || matchMedia('(prefers-reduced-motion: reduce)').matches;
  }
}
