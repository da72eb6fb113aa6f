import { loadPictures } from '../../art/pictures.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { JourneyArt } from '../../games/progress.ts';

/** A journey's painters, with the pictures that they need. */
export async function loadJourneyArt(game: GameId): Promise<JourneyArt> {
  const art = await PAGES[game].journeyArt();
  await loadPictures(art.pictures);
  return art;
}
