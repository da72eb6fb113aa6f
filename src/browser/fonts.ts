import { commonText } from '../text/en/common.ts';

const DEADLINE_MS = 2500;

/** Canvas text keeps whichever font it was painted in, so cards wait for theirs, but not for ever. */
export async function loadFonts(): Promise<void> {
  const loading = document.fonts.load('600 16px Fredoka, Huninn', `1${commonText().rules}`).catch(() => {});
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, DEADLINE_MS))]);
}
