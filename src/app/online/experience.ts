import type { Places } from '../../browser/places.ts';
import { GAME_IDS, type GameId } from '../../core/rules.ts';
import type { Experience } from '../../protocol/lesson.ts';
import { everyoneAt, type TableState } from '../../protocol/table.ts';
import { resultsOf } from '../../storage/statistics.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { onlineIndex } from '../screens.ts';
import type { OpenTable } from './online-table.ts';

/** Kept with the table's place, so that a reload finds the same step. */
export const OWN_LESSON = 'own-lesson';

/** A lesson that someone takes on their own screen. */
export interface OwnLesson {
  readonly game: GameId;
  /** The table's, when the lesson began. The next match ends it. */
  readonly matchNumber: number;
  readonly step: number;
  readonly picks: readonly number[];
}

const NO_NEWS: Experience = { newTo: [], isLearning: false };

/** It is not noted as `taught`, since the longer lesson against bots is still worth taking. */
const basicsOf = (game: GameId) => `${game}:basics`;

export function isNewTo(storage: GameStorage, game: GameId): boolean {
  const { settings } = storage;
  const hasLearned = settings.isTaught(game) || settings.get().explained.includes(basicsOf(game));
  return !hasLearned && resultsOf(storage, game).length === 0;
}

export function markLearned({ settings }: GameStorage, game: GameId): void {
  settings.change({ explained: [...new Set([...settings.stored().explained, basicsOf(game)])] });
}

export const upcomingGame = ({ cup, game }: TableState) => cup?.coming[0] ?? game;

export function ownLessonAt(places: Places, table: TableState): OwnLesson | null {
  const own = places[onlineIndex(places)]?.kept?.[OWN_LESSON] as OwnLesson | null | undefined;
  const isCurrent = own?.matchNumber === table.matchNumber && own.game === upcomingGame(table);
  return isCurrent && table.me !== null && !table.lesson ? own : null;
}

/** Whether a lesson has this device's screen. A watcher is left out. */
export function isInLesson({ client, navigation, isStage }: OpenTable): boolean {
  const table = client.table.get();
  if (!table?.lesson) return table !== null && ownLessonAt(navigation.get(), table) !== null;
  return table.me !== null || isStage;
}

/** Tells a table of friends what this person is new to, whenever that changes. */
export function reportExperience({ client, storage, navigation, signal }: OpenTable): void {
  let reported = '';
  function report(): void {
    const table = client.table.get();
    const seat = table && everyoneAt(table).find(({ id }) => id === table.me);
    if (!seat || table.kind !== 'friends' || table.phase === 'playing' || signal.aborted) return;
    const experience: Experience = {
      newTo: GAME_IDS.filter((game) => isNewTo(storage, game)),
      isLearning: ownLessonAt(navigation.get(), table) !== null,
    };
    const news = JSON.stringify([seat.id, experience]);
    // Only a change here is news, or two tabs on one seat would correct each other for ever.
    if (news === reported) return;
    reported = news;
    if (JSON.stringify(experience) !== JSON.stringify(seat.experience ?? NO_NEWS))
      void client.setExperience(experience);
  }
  for (const source of [client.table, storage.settings, navigation])
    signal.addEventListener('abort', source.watch(report));
}
