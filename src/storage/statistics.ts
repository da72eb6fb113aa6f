import * as v from 'valibot';
import { type Authorship, isMostlyStandIn } from '../core/authorship.ts';
import { LEVELS, PLAYER_KINDS, peopleAt } from '../core/players.ts';
import type { Seating } from '../core/record.ts';
import { GAME_IDS, type GameId, type Seat } from '../core/rules.ts';
import { mySeats, type Save } from './saves.ts';
import type { GameStorage } from './storage.ts';
import { fieldsOfBoth, mergeRule, parseStored, readStored, type StoredFormat } from './stored.ts';

const FOLDER = 'result:';
const FORMAT = 1;

const ResultSchema = v.object({
  format: v.literal(FORMAT),
  game: v.picklist(GAME_IDS),
  /** The strongest bot at the table, or `human` where there were other people. */
  against: v.picklist(PLAYER_KINDS),
  /** `left`: an online match whose end this browser never saw, or that a stand-in mostly played. */
  outcome: v.picklist(['won', 'shared', 'lost', 'left']),
  /** How many shared the win. Earlier releases did not store it. */
  winners: v.optional(v.pipe(v.number(), v.minValue(2))),
  at: v.number(),
  /** The other people had devices of their own, so the outcome is this player's. */
  online: v.optional(v.boolean()),
  /** Who sat at an online table. Other keys hold that themselves. */
  players: v.optional(v.array(v.picklist(PLAYER_KINDS))),
  /** It was an even match. */
  evenMatch: v.optional(v.boolean()),
  houseRules: v.optional(v.boolean()),
  hinted: v.optional(v.boolean()),
  /** A daily deal whose cards had been seen before. */
  seen: v.optional(v.boolean()),
  /** A bot made some of the player's moves. */
  standIn: v.optional(v.boolean()),
  /** What the game counted for the player's seat. It is added after the match, as the accuracy is. */
  figures: v.optional(v.record(v.string(), v.number())),
  /** From 0 to 100, or null if the player had no real choice. */
  accuracy: v.optional(v.nullable(v.number())),
});

export type Result = v.InferOutput<typeof ResultSchema>;

const resultFormat: StoredFormat<Result> = { format: FORMAT, parse: (value) => v.parse(ResultSchema, value) };

const readResult = (storage: GameStorage, key: string | null) =>
  key === null ? null : readStored(storage, key, resultFormat);

/** Each browser has a first lesson of its own, and each person their own result of an online match. */
const SHARED_KEY = /^result:\w+-(lesson|online-\w+-\d+)/;

/** After an import, several results may belong under such a key. All but one have their time added to it. */
function freeKey(storage: GameStorage, key: string, at: number): string {
  const shared = SHARED_KEY.exec(key)?.[0];
  if (shared === undefined) return key;
  const there = readResult(storage, shared);
  return there && there.at !== at && !isProvisional(there) ? `${shared}-${at}` : shared;
}

/**
 * Each result has a key of its own, named after the deal and the table, so two tabs cannot overwrite each other's, and
 * neither a reload, an import nor a second try at the same deal counts twice. Null for a match that does not count.
 */
export function keyOf(storage: GameStorage, save: Save): string | null {
  const { origin, savedAt, journeyTable, record } = save;
  const { game, seed, seats, deal } = record;
  if (origin === 'retry' || mySeats(save).length === 0) return null;
  if (origin === 'online') return freeKey(storage, onlineKey(game, save.id), savedAt);
  if (origin === 'lesson') {
    const key = freeKey(storage, `${FOLDER}${game}-lesson`, savedAt);
    return journeyTable || key.endsWith('lesson') ? key : null;
  }
  if (deal !== undefined) return null;
  const key = `${FOLDER}${game}-${seed}-${seats.map(({ player }) => PLAYER_KINDS.indexOf(player)).join('')}`;
  // A daily deal counts even after a friend's challenge on the same cards.
  return origin === 'daily' && save.seen ? `${key}-seen` : key;
}

const onlineKey = (game: GameId, id: string) => `${FOLDER}${game}-${id}`;

function resultFor({ game, seats, options }: Seating, outcome: Result['outcome'], at: number): Result {
  const strongest = LEVELS.findLast((level) => seats.some(({ player }) => player === level));
  return {
    format: FORMAT,
    game,
    against: peopleAt(seats).length === 1 && strongest ? strongest : 'human',
    outcome,
    at,
    houseRules: options && true,
  };
}

/** `authorship` is by seat. */
export function countResult(
  storage: GameStorage,
  save: Save,
  winners: readonly Seat[],
  authorship: readonly Authorship[] = [],
): void {
  const key = keyOf(storage, save);
  const counted = readResult(storage, key);
  if (key === null || (counted && !isProvisional(counted))) return;
  const mine = mySeats(save);
  const shares = mine.flatMap((seat) => authorship[seat] ?? []);
  const hasWon = mine.some((seat) => winners.includes(seat));
  const outcome = shares.some(isMostlyStandIn) ? 'left' : !hasWon ? 'lost' : winners.length > 1 ? 'shared' : 'won';
  const standIn = shares.some((share) => share.standIn > 0) || undefined;
  const { record, savedAt, origin, hinted, seen, evenMatch } = save;
  const result: Result = {
    ...resultFor(record, outcome, savedAt),
    ...(outcome === 'shared' && { winners: winners.length }),
    ...(origin === 'online' && { online: true, players: record.seats.map(({ player }) => player) }),
    ...(evenMatch && { evenMatch: true }),
  };
  storage.write(key, JSON.stringify({ ...result, hinted, seen, standIn }));
}

/** Written by `countAsLeft`, and not yet replaced by the match's end. */
const isProvisional = ({ outcome, standIn }: Result) => outcome === 'left' && !standIn;

/** An online match counts as left from its start, so that no way of leaving can erase it. Its end replaces that. */
export function countAsLeft(storage: GameStorage, id: string, seating: Seating): void {
  const key = onlineKey(seating.game, id);
  if (!readResult(storage, key))
    storage.write(key, JSON.stringify({ ...resultFor(seating, 'left', Date.now()), online: true }));
}

/** For an online match that its host called off, or whose seat has moved to another browser. */
export function forgetLeft(storage: GameStorage, id: string, { game }: Seating): void {
  const result = readResult(storage, onlineKey(game, id));
  if (result && isProvisional(result)) storage.remove(onlineKey(game, id));
}

/** The result that was counted for this very match, and not for an earlier try at its deal. */
export function resultOf(storage: GameStorage, save: Save): Result | null {
  const result = readResult(storage, keyOf(storage, save));
  return result?.at === save.savedAt ? result : null;
}

export function amendResult(storage: GameStorage, save: Save, added: Pick<Result, 'figures' | 'accuracy'>): void {
  const [key, result] = [keyOf(storage, save), resultOf(storage, save)];
  if (key && result) storage.write(key, JSON.stringify({ ...result, ...added }));
}

/** The first try at a deal counts, since a second knows the cards. */
function firstTry(own: Result, incoming: Result): Result {
  if (isProvisional(own) !== isProvisional(incoming)) return isProvisional(own) ? incoming : own;
  return own.at === incoming.at ? fieldsOfBoth(own, incoming) : own.at < incoming.at ? own : incoming;
}

const importedKey = (storage: GameStorage, key: string, result: Result) =>
  isProvisional(result) ? key : freeKey(storage, key, result.at);

export const resultMerge = mergeRule(FOLDER, resultFormat, firstTry, importedKey);

/** Whether an imported entry is the result of a deal that was finished here too, at another time. */
export function isSecondTry(storage: GameStorage, key: string, text: string): boolean {
  const incoming = key.startsWith(FOLDER) ? parseStored(text, resultFormat) : null;
  const own = incoming && !isProvisional(incoming) && readResult(storage, importedKey(storage, key, incoming));
  return own ? own.at !== incoming.at && !isProvisional(own) : false;
}

/** The earliest first, and then by key, so that every browser has the same order. */
export function keyedResults(storage: GameStorage, game: GameId): [key: string, result: Result][] {
  return storage
    .keys(`${FOLDER}${game}-`)
    .sort()
    .flatMap((key): [string, Result][] => {
      const result = readResult(storage, key);
      return result ? [[key, result]] : [];
    })
    .sort(([, first], [, second]) => first.at - second.at);
}

export const resultsOf = (storage: GameStorage, game: GameId) =>
  keyedResults(storage, game).map(([, result]) => result);

/** Where people shared the device, a result is nobody's own. */
export const isOwn = ({ against, online }: Result) => against !== 'human' || online === true;

export const isWin = (result: Result) => isOwn(result) && (result.outcome === 'won' || result.outcome === 'shared');

/** Only a match that was played unaided, and by the standard rules, says anything of the player's skill. */
export const showsSkill = ({ hinted, seen, standIn, houseRules, outcome }: Result) =>
  !hinted && !seen && !standIn && !houseRules && outcome !== 'left';
