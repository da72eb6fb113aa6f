import { hashSeed } from '../core/random.ts';
import { SAVE_FOLDER } from './backend.ts';
import { allSaves, continues, isAbandoned, readSave, type Save, saveFormat, saveText } from './saves.ts';
import type { GameStorage } from './storage.ts';
import { type MergeRule, parseStored } from './stored.ts';

/** Two saves with one id can go different ways, as a daily deal does in two browsers. The imported one gets this. */
const FORK = 'fork-';

const tableOf = ({ record: { game, seed, options }, origin, mine, day }: Save) =>
  JSON.stringify([game, seed, options, origin, mine, day]);

function isSameMatch(one: Save, other: Save): boolean {
  const mayBeCopies =
    one.id === other.id || [one, other].some(({ id, origin }) => id.startsWith(FORK) || origin === 'online');
  const isOneLine = continues(one.record, other.record) || continues(other.record, one.record);
  return mayBeCopies && isOneLine && tableOf(one) === tableOf(other);
}

/** Of two saves of one match: the longer, then the earlier, as with results; then the one that admits to more help. */
function isBetter(one: Save, other: Save): boolean {
  const ranksOf = ({ record, savedAt, hinted, seen }: Save) => [record.moves.length, -savedAt, +!!hinted, +!!seen];
  const theirs = ranksOf(other);
  const gaps = ranksOf(one).map((rank, index) => rank - (theirs[index] ?? 0));
  return (gaps.find((gap) => gap !== 0) ?? 0) > 0;
}

function forkId(save: Save): string {
  // A tablemate's save of an online match. Its result is found by the start of its id.
  if (save.origin === 'online') return `${save.id}-${save.savedAt.toString(36)}`;
  const codes = Array.from(saveText(save), (character) => character.charCodeAt(0));
  return FORK + codes.reduce((hash, code) => hashSeed(hash, code), 0).toString(36);
}

/** For one import. It keeps the better save of a match that is on both sides, and both where they went different ways. */
export function savesMerge(storage: GameStorage): MergeRule {
  const idsByTable = new Map<string, Set<string>>();
  const note = (save: Save) => idsByTable.set(tableOf(save), new Set(idsByTable.get(tableOf(save))).add(save.id));
  allSaves(storage).forEach(note);
  return {
    prefix: SAVE_FOLDER,
    format: saveFormat.format,
    merge(_storage, _key, text) {
      const incoming = parseStored(text, saveFormat);
      if (!incoming) return 'unreadable';
      const alike = [...(idsByTable.get(tableOf(incoming)) ?? [])].flatMap((id) => readSave(storage, id) ?? []);
      const copies = alike.filter((own) => isSameMatch(own, incoming));
      if (isAbandoned(incoming) || copies.some((own) => !isBetter(incoming, own))) return null;
      const save = {
        ...incoming,
        id: copies[0]?.id ?? (readSave(storage, incoming.id) ? forkId(incoming) : incoming.id),
      };
      note(save);
      return { key: SAVE_FOLDER + save.id, text: saveText(save) };
    },
  };
}
