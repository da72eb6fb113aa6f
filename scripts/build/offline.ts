import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { pathsIn } from '../folders.ts';

const MANIFEST_FILE = 'manifest.webmanifest';
const WORKER_FILE = 'service-worker.js';

const MANIFEST = {
  name: 'Abra & Zoo',
  short_name: 'Abra & Zoo',
  description: 'Play Abra Chadabra and Bluff in Zoo against bots, or with friends on one device.',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#17102f',
  theme_color: '#17102f',
  icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
};

/** Writes the service worker for the site as it lies in `site`. Any change to a file makes it a new release. */
export async function writeServiceWorker(site: string): Promise<void> {
  const paths = pathsIn(site).filter((path) => path !== WORKER_FILE);
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(readFileSync(join(site, path)));
  const html = readFileSync(join(site, 'index.html'), 'utf8');
  const entry = paths.find((path) => path.endsWith('.js') && html.includes(`src="./${path}"`));
  if (!entry) throw new Error('index.html names no entry script.');

  const files = paths.filter((path) => path !== 'index.html');
  await build({
    entryPoints: ['src/offline/service-worker.ts'],
    outfile: join(site, WORKER_FILE),
    define: { RELEASE: JSON.stringify({ id: hash.digest('hex').slice(0, 12), entry, files }) },
    bundle: true,
    minify: true,
    target: 'es2022',
  });
}

/** Makes the site installable, and playable offline. */
export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: MANIFEST_FILE }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' }, injectTo: 'head' },
    ],
    async writeBundle({ dir = 'dist' }) {
      writeFileSync(join(dir, MANIFEST_FILE), JSON.stringify(MANIFEST));
      await writeServiceWorker(dir);
    },
  };
}
