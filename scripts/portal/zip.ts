import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { build, type Plugin } from 'vite';
import type { GameId } from '../../src/core/rules.ts';
import { inScratchFolder, pathsIn } from '../folders.ts';
import type { Portal } from './portals.ts';

/** A fixed date, so that the same source makes the same ZIP. */
const PACKED_AT = new Date(2000, 0, 1);

/** A portal opens the page at an address of its own, so the page adds `only=` to it before anything reads it. */
function oneGame(game: GameId): Plugin {
  const children = `{ const url = new URL(location); url.searchParams.set('only', '${game}'); history.replaceState(history.state, '', url); }`;
  return { name: 'one-game', transformIndexHtml: () => [{ tag: 'script', children, injectTo: 'head' }] };
}

/** The site with that portal's adapter, and `index.html` at its root. */
export function zipFor(portal: Portal, only?: GameId): Promise<Uint8Array> {
  return inScratchFolder(async (outDir) => {
    await build({ mode: portal, logLevel: 'warn', plugins: only ? [oneGame(only)] : [], build: { outDir } });
    const files = pathsIn(outDir).map((path) => [path, readFileSync(`${outDir}/${path}`)]);
    return zipSync(Object.fromEntries(files), { mtime: PACKED_AT });
  });
}
