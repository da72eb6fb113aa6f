import { findProgram, inMacApp, inWindowsFolders } from './find.ts';

/** Chromium without its windows and toolbars, which runs the browser tests in about half the time. */
export const SHELL = 'chromium-headless-shell';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe', SHELL];
const WINDOWS_FILES = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

const QUIET = ['background-networking', 'component-update', 'sync', 'quic'].map((feature) => `--disable-${feature}`);
/** No traffic of the browser's own, and WebGL even without a GPU. */
export const FLAGS = [...QUIET, '--no-first-run', '--enable-unsafe-swiftshader'];

/** The browser that `CHROMIUM_PATH` names, or else one on `PATH` or in its usual folder. The preferred come first. */
export function findChromium(...preferred: string[]): string | undefined {
  const usualFiles = [inMacApp('Chromium'), inMacApp('Google Chrome'), ...WINDOWS_FILES.flatMap(inWindowsFolders)];
  return findProgram('CHROMIUM_PATH', [...preferred, ...NAMES], usualFiles);
}
