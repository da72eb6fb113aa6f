import { hasWon, isSideTable, type Played, WIN } from '../../core/journey.ts';
import { itemAt } from '../../core/lists.ts';
import { type Match, openMatch } from '../../core/match.ts';
import { placesOf } from '../../core/ranking.ts';
import { PAGES } from '../../games/pages.ts';
import type { GameProgress } from '../../games/progress.ts';
import { GAMES } from '../../games/registry.ts';
import { addDailyResult } from '../../storage/daily-results.ts';
import { addProgress } from '../../storage/journey.ts';
import { allSaves, mySeats, type Save } from '../../storage/saves.ts';
import { amendResult, resultOf } from '../../storage/statistics.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { countMatch } from '../finish-match.ts';
import { tableAt, tableOf } from '../journey.ts';
import { habitsSeenIn } from './habits-seen.ts';
import { awardTrophies } from './trophies.ts';

/** Null if its moves are damaged. */
function replayOf({ record }: Save): Match | null {
  try {
    return openMatch(GAMES[record.game].engine, record);
  } catch {
    return null;
  }
}

function creditStars(storage: GameStorage, save: Save, table: number, played: Played, progress: GameProgress): void {
  const { savedAt: at, hinted, journeyTable, record } = save;
  const stop = tableAt(record.game, table);
  const feats = hinted ? [] : stop.feats.filter((feat) => progress.feats[feat]?.(played));
  const stars = [...(hasWon(played) ? [WIN] : []), ...feats].map((name) => ({ table, name, at, hinted }));
  // A lesson that is taken again does not move the journey.
  const movesOn = journeyTable && !isSideTable(stop);
  addProgress(storage, record.game, { reached: movesOn ? table + Number(hasWon(played)) : 0, stars });
}

async function creditHabits(storage: GameStorage, { savedAt, record }: Save, match: Match): Promise<void> {
  const habitsSeen = Object.fromEntries((await habitsSeenIn(match)).map((rival) => [rival, savedAt]));
  addProgress(storage, record.game, { reached: 0, stars: [], habitsSeen });
}

function creditDaily(
  storage: GameStorage,
  { day, savedAt: at, hinted = false, seen, record }: Save,
  played: Played,
  progress: GameProgress,
): void {
  if (day === undefined) return;
  const { seat, view } = played;
  const score = itemAt(view.scores, seat);
  const place = itemAt(placesOf(view.scores, GAMES[record.game].compareScores), seat);
  addDailyResult(storage, record.game, { day, at, score, place, hinted, seen, emoji: progress.emojiOf(played) });
}

/** Only a match in which exactly one seat was the player's earns anything. */
async function creditOne(storage: GameStorage, save: Save): Promise<void> {
  const [seat, other] = mySeats(save);
  if (!save.over || seat === undefined || other !== undefined) return;
  const match = replayOf(save);
  if (!match) return;
  const played = { seat, view: match.view(seat), events: match.beats.flat().map(({ event }) => event) };
  const progress = await PAGES[save.record.game].progress();
  if (!resultOf(storage, save)) countMatch(storage, save);
  creditDaily(storage, save, played, progress);
  const table = tableOf(save);
  if (table !== undefined) {
    creditStars(storage, save, table, played, progress);
    await creditHabits(storage, save, match);
  }
  // They come last, since a result without them is credited again. A stand-in's bluffs and busts are not the player's.
  amendResult(storage, save, { figures: resultOf(storage, save)?.standIn ? {} : progress.figuresOf(played) });
}

/**
 * Stores what a finished match earns: figures, stars, habits, a day in the calendar and trophies. Twice is the same as
 * once. If a part cannot be fetched, it stores what it can and rejects, and `creditEarlierMatches` does the rest.
 */
export const creditMatch = (storage: GameStorage, save: Save): Promise<void> =>
  creditOne(storage, save).finally(() => awardTrophies(storage, save.savedAt));

/** Credits the matches that an earlier release stored, whose tab closed too soon, or that lacked a part. */
export async function creditEarlierMatches(storage: GameStorage): Promise<void> {
  const isOwed = (save: Save) => {
    const result = resultOf(storage, save);
    return result ? result.figures === undefined : save.origin === 'lesson';
  };
  for (const save of allSaves(storage, ({ over }) => over)
    .filter(isOwed)
    .reverse())
    await creditOne(storage, save);
  await awardTrophies(storage, Date.now());
}
