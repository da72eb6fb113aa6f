import { findProgram, inMacApp, inWindowsFolders } from './find.ts';

export const findFirefox = () =>
  findProgram(
    'FIREFOX_PATH',
    ['firefox-esr', 'firefox'],
    [inMacApp('Firefox', 'firefox'), ...inWindowsFolders('Mozilla Firefox/firefox.exe')],
  );

/** WebKitGTK has no headless mode, so it needs a virtual display, and a window manager to give it the focus. */
export function findWebKit() {
  const driver = findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);
  const [xvfb, openbox] = [findProgram('XVFB_PATH', ['Xvfb']), findProgram('OPENBOX_PATH', ['openbox'])];
  return driver && xvfb && openbox ? { driver, xvfb, openbox } : undefined;
}
