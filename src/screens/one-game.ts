import { useLayoutEffect } from 'preact/hooks';
import { onlyGameIn } from '../app/address.ts';
import { pictureUrl } from '../art/pictures.ts';
import { PAGES } from '../games/pages.ts';

/** With `only=`, the tab has that game's name, in the reader's language, and its picture. */
export function useOneGameTab(): void {
  const game = onlyGameIn(new URL(location.href));
  const title = game && PAGES[game].about().title;
  useLayoutEffect(() => {
    if (!game || !title) return;
    document.title = title;
    PAGES[game].poster().then(
      ({ emblem }) => document.querySelector('link[rel="icon"]')?.setAttribute('href', pictureUrl(emblem)),
      () => {},
    );
  }, [title]);
}
