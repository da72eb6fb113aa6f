import { build } from 'vite';
import { inScratchFolder } from '../folders.ts';
import { serveFolder } from './static-server.ts';

/** Builds one HTML file with its scripts, and serves it while `work` runs. */
export function withBuiltPage<Outcome>(page: string, work: (address: string) => Promise<Outcome>): Promise<Outcome> {
  return inScratchFolder(async (outDir) => {
    await build({
      configFile: false,
      logLevel: 'warn',
      build: { outDir, emptyOutDir: true, rolldownOptions: { input: page } },
    });
    const { url, close } = await serveFolder(outDir);
    return work(`${url}${page}`).finally(close);
  });
}
