import { QUICK_TABLE, seatsFor } from '../../src/app/tables.ts';
import type { PictureName } from '../../src/art/picture-names.ts';
import type { GameId } from '../../src/core/rules.ts';
import { ABRA_PICTURES } from '../../src/games/abra/art/pictures.ts';
import { abraPoster } from '../../src/games/abra/art/poster.ts';
import { PAGES } from '../../src/games/pages.ts';
import { ZOO_PICTURES } from '../../src/games/zoo/art/pictures.ts';
import { zooPoster } from '../../src/games/zoo/art/poster.ts';
import { profilesOf } from '../../src/ui/profiles.ts';

const posters = [...abraPoster.pictures, ...zooPoster.pictures];

const facesAt = (game: GameId) =>
  [QUICK_TABLE, PAGES[game].lesson.players].flatMap((players) => profilesOf(seatsFor(players)).map(({ face }) => face));

/** The pictures of the menu and of the tables that Play opens. The page's modules load only through Vite. */
export const FIRST_PICTURES: Record<GameId, readonly PictureName[]> = {
  abra: [...posters, ...facesAt('abra'), ...ABRA_PICTURES],
  zoo: [...posters, ...facesAt('zoo'), ...ZOO_PICTURES],
};
