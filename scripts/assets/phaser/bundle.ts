import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { standInFor } from './stand-ins.ts';

const PHASER_SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');

/** Phaser's own build replaces `typeof FLAG` with true or false. */
const FLAG = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_[A-Z0-9]+)\b/g;

const trimPhaser: Plugin = {
  name: 'trim-phaser',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]phaser[\\/]src[\\/]/ }, async ({ path }) => {
      const standIn = standInFor(relative(PHASER_SOURCE, path).replaceAll('\\', '/').replace(/\.js$/, ''));
      if (standIn) return { contents: `module.exports = ${standIn};` };
      const source = await readFile(path, 'utf8');
      return { contents: source.replace(FLAG, (_, flag: string) => String(flag.endsWith('_RENDERER'))) };
    });
  },
};

/** Writes `phaser.js`: an ES module with both renderers, images, cameras and tweens, and nothing else. */
export async function bundlePhaser(outDir: string): Promise<void> {
  await build({
    entryPoints: [fileURLToPath(new URL('parts.js', import.meta.url))],
    outfile: join(outDir, 'phaser.js'),
    alias: { 'phaser/src': PHASER_SOURCE },
    plugins: [trimPhaser],
    bundle: true,
    format: 'esm',
    minify: true,
    legalComments: 'none',
  });
}
