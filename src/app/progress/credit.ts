import { hasWon, isSideTable, type Played, WIN } from '../../core/journey.ts';
import { openMatch } from '../../core/match.ts';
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

/** A finished match from the player's seat. Null unless exactly one seat was theirs, and the moves are whole. */
export function playedIn(save: Save): Played | null {
  const [seat, other] = mySeats(save);
  if (!save.over || seat === undefined || other !== undefined) return null;
  try {
    const match = openMatch(GAMES[save.record.game].engine, save.record);
    return { seat, view: match.view(seat), events: match.beats.flat().map(({ event }) => event) };
  } catch {
    return null;
  }
}

/** The names of the stars that a match earns at its table. */
export function starsEarned(save: Save, table: number, played: Played, progress: GameProgress): string[] {
  const feats = save.hinted ? [] : tableAt(save.record.game, table).feats;
  return [...(hasWon(played) ? [WIN] : []), ...feats.filter((feat) => progress.feats[feat]?.(played))];
}

async function creditJourney(storage: GameStorage, save: Save, played: Played, progress: GameProgress): Promise<void> {
  const table = tableOf(save);
  if (table === undefined) return;
  const { savedAt: at, hinted, journeyTable, record } = save;
  const stars = starsEarned(save, table, played, progress).map((name) => ({ table, name, at, hinted }));
  // A lesson that is taken again does not move the journey.
  const movesOn = journeyTable && !isSideTable(tableAt(record.game, table));
  addProgress(storage, record.game, { reached: movesOn ? table + Number(hasWon(played)) : 0, stars });
  const habitsSeen = Object.fromEntries((await habitsSeenIn(record)).map((rival) => [rival, at]));
  addProgress(storage, record.game, { reached: 0, stars: [], habitsSeen });
}

function creditDaily(
  storage: GameStorage,
  { day, savedAt: at, hinted = false, seen, record }: Save,
  played: Played,
  progress: GameProgress,
): void {
  const { scores } = played.view;
  const score = scores[played.seat];
  if (day === undefined || score === undefined) return;
  const place = 1 + scores.filter((other) => progress.margin(other, score) > 0).length;
  addDailyResult(storage, record.game, { day, at, score, place, hinted, seen, emoji: progress.emojiOf(played) });
}

async function creditOne(storage: GameStorage, save: Save): Promise<void> {
  const played = playedIn(save);
  if (!played) return;
  const progress = await PAGES[save.record.game].progress();
  countMatch(storage, save);
  // The figures are those of the whole seat, so they would count a stand-in's bluffs and busts as the player's.
  amendResult(storage, save, { figures: resultOf(storage, save)?.standIn ? {} : progress.figuresOf(played) });
  creditDaily(storage, save, played, progress);
  await creditJourney(storage, save, played, progress);
}

/** Stores what a finished match earns: figures, stars, a day in the calendar and trophies. Twice is the same as once. */
export async function creditMatch(storage: GameStorage, save: Save): Promise<void> {
  await creditOne(storage, save);
  await awardTrophies(storage, save.savedAt);
}

/** Credits the matches that an earlier release stored, or whose tab closed too soon. */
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
