import { commonText } from '../../generated/text/page.ts';

const DEADLINE_MS = 2500;

/** Canvas text keeps whichever font it was painted in, so cards wait for theirs, but not for ever. */
export async function loadFonts(): Promise<void> {
  const loading = document.fonts.load('600 16px Fredoka, Huninn', `1${commonText().rules}`).catch(() => {});
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, DEADLINE_MS))]);
}

/** Calls back as each of the page's fonts arrives. Safari never fires `loadingdone`. */
export function onFontLoaded(listener: () => void): void {
  for (const face of document.fonts) face.loaded.then(listener, () => {});
}
