import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Chromium without its windows and toolbars, which runs the browser tests in about half the time. */
export const SHELL = 'chromium-headless-shell';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe', SHELL];
const MAC_APPS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

const QUIET = ['background-networking', 'component-update', 'sync', 'quic'].map((feature) => `--disable-${feature}`);
/** No traffic of the browser's own, and WebGL even without a GPU. */
export const FLAGS = [...QUIET, '--no-first-run', '--enable-unsafe-swiftshader'];

/** The browser that `CHROMIUM_PATH` names, or else one on `PATH`, where the preferred names come first. */
export function findChromium(...preferred: string[]): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, and there is no such file.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = [...preferred, ...NAMES].flatMap((name) => folders.map((folder) => join(folder, name)));
  return chosen || [...onPath, ...MAC_APPS].find((path) => existsSync(path));
}
