import { onlineServer } from '../online/server-address.ts';
import { readCode } from '../protocol/codes.ts';
import { readSave } from '../storage/saves.ts';
import { warmUpIntl } from '../text/language.ts';
import type { AppPorts } from './chart.ts';
import { placeOf } from './journey.ts';
import { loadGame, loadStage, type Services } from './load-game.ts';
import { orNotLoaded } from './not-loaded.ts';

/** Each fetches the screen of that name, so that it is there as soon as the chart comes to it. */
export type ScreenLoaders = Readonly<Record<'table' | 'puzzle' | 'online' | 'stage', () => Promise<unknown>>>;

/** What every table needs and the menu does not. It is fetched while the menu is up. */
export const loadTableCode = (screens: ScreenLoaders) =>
  orNotLoaded(Promise.all([import('./session.ts'), screens.table().then(warmUpIntl), loadStage()]));

/** What the page's chart loads for its screens. `services` is asked for only once the chart runs. */
export function createPorts(services: () => Services, screens: ScreenLoaders): Omit<AppPorts, 'intermission'> {
  return {
    async loadMatch({ id }) {
      const save = readSave(services().storage, id);
      if (!save) throw new Error('The match is no longer stored.');
      const [[{ openSession }], loaded] = await Promise.all([
        loadTableCode(screens),
        loadGame(services(), save.record, {
          isSeatless: save.record.seats.every(({ player }) => player !== 'human'),
          place: placeOf(save),
        }),
      ]);
      return async (signal) => {
        const session = openSession(services(), loaded, save);
        // The loading screen stays up until the table is whole.
        signal.addEventListener('abort', session.end);
        await session.bakeAhead(signal).catch((error: unknown) => {
          session.end();
          throw error;
        });
        return session;
      };
    },
    async loadPuzzle(puzzle) {
      const [{ loadPuzzle }] = await orNotLoaded(
        Promise.all([import('./puzzles/puzzle-session.ts'), screens.puzzle()]),
      );
      return orNotLoaded(loadPuzzle(services(), puzzle));
    },
    async loadOnlineTable(code, isStage = false) {
      const server = onlineServer();
      const screen = isStage ? screens.stage() : screens.online();
      const [online] = await orNotLoaded(Promise.all([import('./online/online-table.ts'), screen]));
      return () => (server && readCode(code) ? online.openOnlineTable(services(), server, code, isStage) : null);
    },
  };
}
