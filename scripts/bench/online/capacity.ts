import { itemAt } from '../../../src/core/lists.ts';
import { GAME_IDS } from '../../../src/core/rules.ts';
import { OnlineError } from '../../../src/online/index.ts';
import { type Figure, whole } from '../bench.ts';
import { BUILT_CLI, inParallel, type LoadTable, seatTable, withServer } from './players.ts';

const HEAP_MB = 256;
const AT_ONCE = 40;

/** Opens tables of three until one is refused, and then plays them all to their ends. */
export function measureCapacity(): Promise<Figure[]> {
  return withServer([`--max-old-space-size=${HEAP_MB}`, ...BUILT_CLI], async (server) => {
    const tables: LoadTable[] = [];
    await inParallel(AT_ONCE, AT_ONCE, async () => {
      try {
        for (;;) tables.push(await seatTable([server.url], itemAt(GAME_IDS, tables.length % GAME_IDS.length), 3));
      } catch (error) {
        if (!(error instanceof OnlineError && error.code === 'server-full')) throw error;
      }
    });
    await inParallel(tables.length, AT_ONCE, async (index) => {
      for (const table = itemAt(tables, index); !table.isOver; ) await table.move();
    });
    const { heapUsed } = await server.usage('collected');
    const finished = tables.filter(({ isOver }) => isOver).length;
    for (const table of tables) table.close();
    return [
      {
        name: `Tables of three that a process takes under a ${HEAP_MB} MB heap`,
        measured: `${whole(tables.length)}, of which ${whole(finished)} finished, in ${whole(heapUsed / 1e6)} MB`,
        target: 'the next is refused, and all play on',
        isMet: finished === tables.length,
      },
    ];
  });
}
