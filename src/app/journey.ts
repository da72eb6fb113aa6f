import { isRival, levelOf, type RivalId } from '../core/characters.ts';
import { isSideTable, type JourneyTable, STARS_A_TABLE, WIN } from '../core/journey.ts';
import { itemAt, range } from '../core/lists.ts';
import { withHabits } from '../core/players.ts';
import { newRecord, type Seating } from '../core/record.ts';
import type { GameId, Seat } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { journeyProgress, type Star } from '../storage/journey.ts';
import { newSave, randomUint32, type Save } from '../storage/saves.ts';
import { isWin, resultsOf, showsSkill } from '../storage/statistics.ts';
import type { GameStorage } from '../storage/storage.ts';
import { nameSeats, profilesOf } from '../ui/profiles.ts';
import { seatsFor } from './tables.ts';

/** They are numbered from 1, and the side tables come last. */
export const allTables = (game: GameId): JourneyTable[] => [...PAGES[game].journey, ...PAGES[game].sideTables];

export const tableAt = (game: GameId, number: number) => itemAt(allTables(game), number - 1);

/** The journey's table at which a match counts. A lesson stands for the first. */
export function tableOf({ journeyTable, origin, record }: Save): number | undefined {
  const number = journeyTable ?? (origin === 'lesson' ? 1 : undefined);
  return number && number <= allTables(record.game).length ? number : undefined;
}

/** The place to fetch for a match. The first table's is the game's usual scenery, which is already there. */
export function placeOf(save: Save): string | undefined {
  const number = save.evenMatch ?? tableOf(save);
  return number && number > 1 ? allTables(save.record.game)[number - 1]?.place : undefined;
}

export function journeySave(storage: GameStorage, game: GameId, number: number): Save {
  const table = tableAt(game, number);
  const rivals = table.rivals.map((face) => ({ player: levelOf(face), face }));
  const seats = withHabits([...seatsFor(storage, ['human']), ...nameSeats(rivals)]);
  const record = newRecord(game, seats, randomUint32(), isSideTable(table) ? table.options : {});
  return { ...newSave(record), journeyTable: number };
}

/** The rival whose habit a seat plays with, if any. */
export function rivalWithHabit({ seats }: Seating, seat: Seat): RivalId | undefined {
  const { face } = itemAt(profilesOf(seats), seat);
  return itemAt(seats, seat).habit && isRival(face) ? face : undefined;
}

/** When the first match ended in which this rival showed the habit, or was beaten; `Infinity` until then. */
export function habitNamedAt(storage: GameStorage, game: GameId, rival: RivalId): number {
  const seatsRival = (table: number) => PAGES[game].journey[table - 1]?.rivals.includes(rival);
  const { stars, habitsSeen } = journeyProgress(storage, game);
  const wins = stars.filter(({ table, name }) => name === WIN && seatsRival(table));
  return Math.min(habitsSeen?.[rival] ?? Infinity, ...wins.map(({ at }) => at));
}

/** The first table of the strongest level that has been beaten without a hint, on the journey or off it. */
function headStart(storage: GameStorage, game: GameId): number {
  const beaten = resultsOf(storage, game).flatMap((result) =>
    isWin(result) && showsSkill(result) ? result.against : [],
  );
  const levels = PAGES[game].journey.map(({ host }) => levelOf(host));
  return 1 + Math.max(0, ...levels.map((level) => (beaten.includes(level) ? levels.indexOf(level) : 0)));
}

/** Whether this table is open only because its level has been beaten elsewhere. */
export const isHeadStart = (storage: GameStorage, game: GameId, number: number) =>
  number > Math.max(1, journeyProgress(storage, game).reached) && number === headStart(storage, game);

/** Until a game's lesson has been begun or skipped, Play leads to it, whatever else has been played. */
export const isLessonDue = (storage: GameStorage, game: GameId) =>
  !storage.settings.isTaught(game) && journeyProgress(storage, game).reached === 0;

/** Every table up to this one may be played. */
export const lastOpenTable = (storage: GameStorage, game: GameId) =>
  Math.max(journeyProgress(storage, game).reached, headStart(storage, game));

const isWon = (stars: readonly Star[], number: number) =>
  stars.some(({ table, name }) => table === number && name === WIN);

/** Once every table is won, Play deals even matches. */
export function isJourneyDone(storage: GameStorage, game: GameId): boolean {
  const { stars } = journeyProgress(storage, game);
  return PAGES[game].journey.every((_, index) => isWon(stars, index + 1));
}

/** Where the journey goes: on from the table reached, then back to those not won, then to those that still hold a star. */
export function nextTable(storage: GameStorage, game: GameId): number {
  const { reached, stars } = journeyProgress(storage, game);
  const from = reached || headStart(storage, game);
  const numbers = range(PAGES[game].journey.length).map((index) => index + 1);
  const notWon = numbers.filter((number) => !isWon(stars, number));
  const hasStarsLeft = (number: number) => stars.filter(({ table }) => table === number).length < STARS_A_TABLE;
  return notWon.find((number) => number >= from) ?? notWon[0] ?? numbers.find(hasStarsLeft) ?? numbers.length;
}

/** Where a win at this table leads. Someone who came back for a star returns to where they had got to. */
export function tableAfter(storage: GameStorage, game: GameId, number: number): number {
  const isNew = number < PAGES[game].journey.length && !isWon(journeyProgress(storage, game).stars, number + 1);
  return isNew ? number + 1 : nextTable(storage, game);
}
