import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { inScratchFolder, pathsIn } from '../folders.ts';
import type { Portal } from './portals.ts';

/** A fixed date, so that the same source makes the same ZIP. */
const PACKED_AT = new Date(2000, 0, 1);

/** The site with that portal's adapter, and `index.html` at its root. */
export function zipFor(portal: Portal): Promise<Uint8Array> {
  return inScratchFolder(async (outDir) => {
    await build({ mode: portal, logLevel: 'warn', build: { outDir } });
    const files = pathsIn(outDir).map((path) => [path, readFileSync(`${outDir}/${path}`)]);
    return zipSync(Object.fromEntries(files), { mtime: PACKED_AT });
  });
}
