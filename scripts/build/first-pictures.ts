import { defaultSeats, QUICK_TABLE } from '../../src/app/tables.ts';
import type { PictureName } from '../../src/art/picture-names.ts';
import type { GameId } from '../../src/core/rules.ts';
import { PAGES } from '../../src/games/pages.ts';
import { facesOf } from '../../src/ui/profiles.ts';

/** A game's `art/pictures.ts` exports lists of what its table needs. Its `ui.ts` cannot load outside a browser. */
const lists = import.meta.glob<Record<string, readonly PictureName[]>>('/src/games/*/art/pictures.ts', { eager: true });
const posters = await Promise.all(Object.values(PAGES).map((page) => page.poster()));

/** The pictures of the menu and of the tables that Play opens. The page's modules load only through Vite. */
export function firstPictures(game: GameId): PictureName[] {
  return [
    ...posters.flatMap(({ pictures }) => pictures),
    ...Object.values(lists[`/src/games/${game}/art/pictures.ts`] ?? {}).flat(),
  ];
}

/** The modules that draw the characters on the menu and at those tables. */
export function firstCharacters(game: GameId): string[] {
  const faces = [QUICK_TABLE, PAGES[game].lessonForThree.players].flatMap((players) => facesOf(defaultSeats(players)));
  return [
    'src/art/cast/portrait.ts',
    ...[...faces, ...posters.flatMap((poster) => poster.faces ?? [])].map(
      (face) => `src/art/cast/characters/${face}.ts`,
    ),
  ];
}
