import { QUICK_TABLE, seatsFor } from '../../src/app/tables.ts';
import type { PictureName } from '../../src/art/picture-names.ts';
import type { GameId } from '../../src/core/rules.ts';
import { ABRA_PICTURES } from '../../src/games/abra/art/pictures.ts';
import { abraPoster } from '../../src/games/abra/art/poster.ts';
import { ZOO_PICTURES } from '../../src/games/zoo/art/pictures.ts';
import { zooPoster } from '../../src/games/zoo/art/poster.ts';
import { guestsOf } from '../../src/ui/guests.ts';

const faces = guestsOf(seatsFor(QUICK_TABLE)).map(({ face }) => face);
const shared = [...abraPoster.pictures, ...zooPoster.pictures, ...faces];

/** The pictures of the menu and of each game's one-click table. The page's modules load only through Vite. */
export const FIRST_PICTURES: Record<GameId, readonly PictureName[]> = {
  abra: [...shared, ...ABRA_PICTURES],
  zoo: [...shared, ...ZOO_PICTURES],
};
