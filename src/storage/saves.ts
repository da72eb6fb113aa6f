import * as v from 'valibot';
import { parseRecord } from '../core/parse-record.ts';
import { peopleAt, withHabits } from '../core/players.ts';
import { LATEST_RECORD_FORMAT, type MatchRecord } from '../core/record.ts';
import { SAVE_FOLDER } from './backend.ts';
import type { GameStorage } from './storage.ts';
import { parseStored, readStored, type StoredFormat, setAside } from './stored.ts';

const UNTOUCHED_KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const LabelSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  savedAt: v.number(),
  over: v.boolean(),
  /** `retry` is any match begun from the middle of a record. */
  origin: v.picklist(['table', 'daily', 'lesson', 'retry', 'online']),
  /** The day of a daily deal, as YYYY-MM-DD. */
  day: v.optional(v.string()),
  /** How many of a retry's moves were made before it began. */
  inherited: v.optional(v.number()),
  /** The score of whoever sent this deal as a challenge. */
  toBeat: v.optional(v.number()),
  /** The last move led to a result that nobody has read yet. */
  unread: v.optional(v.boolean()),
  /** The seats that were played from this device, if not those of all the people: online, one or none. */
  mine: v.optional(v.array(v.number())),
  /** The number of the journey's table, from 1. */
  journeyTable: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  /** For an even match, the number of the journey's table that lends its place. */
  evenMatch: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  /** A hint was asked for. */
  hinted: v.optional(v.boolean()),
  /** A daily deal whose cards had been seen in another match or a replay. */
  seen: v.optional(v.boolean()),
});

type Label = Readonly<v.InferOutput<typeof LabelSchema>>;

const labelFormat: StoredFormat<Label> = {
  format: LATEST_RECORD_FORMAT,
  parse: (value) => v.parse(LabelSchema, value),
};

/** A match in storage. What is stored is its record with the label's fields added, so a save is a record too. */
export interface Save extends Label {
  readonly record: MatchRecord;
}

export const saveFormat: StoredFormat<Save> = {
  format: LATEST_RECORD_FORMAT,
  parse(value) {
    const [label, record] = [v.parse(LabelSchema, value), parseRecord(value)];
    // The first journeys' saves did not mark their rivals' seats.
    return { ...label, record: label.journeyTable ? { ...record, seats: withHabits(record.seats) } : record };
  },
};

export const saveText = ({ record, ...label }: Save) => JSON.stringify({ ...record, ...label });

export function randomUint32(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function newSave(record: MatchRecord, origin: Save['origin'] = 'table'): Save {
  const savedAt = Date.now();
  return { id: `${savedAt.toString(36)}-${randomUint32().toString(36)}`, savedAt, over: false, origin, record };
}

export function readSave(storage: GameStorage, id: string): Save | null {
  return readStored(storage, SAVE_FOLDER + id, saveFormat);
}

/** The latest first. A full store holds thousands, so the moves are read only of those whose label is wanted. */
export function allSaves(storage: GameStorage, isWanted: (label: Label) => boolean = () => true): Save[] {
  return storage
    .keys(SAVE_FOLDER)
    .filter((key) => {
      const label = parseStored(storage.read(key) ?? '', labelFormat);
      return label === null || isWanted(label);
    })
    .flatMap((key) => readStored(storage, key, saveFormat) ?? [])
    .sort((first, second) => second.savedAt - first.savedAt);
}

export const mySeats = ({ mine, record }: Save): readonly number[] => mine ?? peopleAt(record.seats);

/** Whether a match has moves of its own, and more to come. A retry begins with the moves that it inherits. */
export const isUnderWay = ({ over, record, inherited = 0 }: Save) => !over && record.moves.length > inherited;

export const unfinishedSaves = (storage: GameStorage): Save[] =>
  allSaves(storage, ({ over }) => !over).filter(isUnderWay);

/**
 * What the menu may offer to go on with: the matches under way, and those whose end nobody has seen. The latest come
 * first, but lessons last, so that a lesson never pushes a match out of the menu. A retry belongs to its review.
 */
export function savesToContinue(storage: GameStorage): Save[] {
  const rank = ({ origin }: Save) => Number(origin === 'lesson');
  return allSaves(storage, ({ over, unread = false, inherited }) => (!over || unread) && inherited === undefined)
    .filter((save) => save.over || isUnderWay(save))
    .sort((first, second) => rank(first) - rank(second));
}

/** Whether a record is another with some moves added, or none. */
export function continues(record: MatchRecord, earlier: MatchRecord): boolean {
  return earlier.moves.every((move, index) => record.moves[index] === move);
}

/**
 * Writes a save, unless another tab has played that match further or otherwise. It keeps the marks of any help that was
 * had there. Returns the save that stands.
 */
export function writeSave(storage: GameStorage, save: Save): Save {
  const stored = readSave(storage, save.id);
  if (stored && !continues(save.record, stored.record)) return stored;
  const [hinted, seen] = [stored?.hinted || save.hinted, stored?.seen || save.seen];
  const marked = hinted === save.hinted && seen === save.seen ? save : { ...save, hinted, seen };
  storage.write(SAVE_FOLDER + save.id, saveText(marked));
  return marked;
}

export function deleteSave(storage: GameStorage, id: string): void {
  storage.remove(SAVE_FOLDER + id);
}

/** For a save that is well formed, but whose moves turn out not to be legal. */
export function setSaveAside(storage: GameStorage, id: string): void {
  setAside(storage, SAVE_FOLDER + id, LATEST_RECORD_FORMAT);
  deleteSave(storage, id);
}

export function watchSave(storage: GameStorage, id: string, listener: () => void): () => void {
  return storage.watchOtherTabs((key) => key === SAVE_FOLDER + id && listener());
}

/** A deal in which no move was ever made. No list shows it, and it is stored only so that a reload finds it. */
export const isAbandoned = (save: Save) =>
  !save.over && !isUnderWay(save) && Date.now() - save.savedAt > UNTOUCHED_KEPT_MS;

export function deleteAbandonedSaves(storage: GameStorage): void {
  for (const { id } of allSaves(storage, ({ over }) => !over).filter(isAbandoned)) deleteSave(storage, id);
}

/** The save that holds this very record, if one does. */
export function saveWith(storage: GameStorage, record: MatchRecord): Save | undefined {
  const playOf = ({ game, seed, options, deal, moves, seats }: MatchRecord) =>
    JSON.stringify([game, seed, options, deal, moves, seats.map(({ name, player }) => [name, player])]);
  return allSaves(storage).find((save) => save.record.seed === record.seed && playOf(save.record) === playOf(record));
}
