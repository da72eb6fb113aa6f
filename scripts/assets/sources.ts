import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GAME_IDS } from '../../src/core/rules.ts';

/** A folder of sources for the asset build. `owner` is a game's id, or `common`. */
export interface AssetFolder {
  readonly owner: string;
  readonly path: string;
}

/** The common folder, and the `assets` folder of each game that has such a file. */
function foldersWith(file: string, common: string): AssetFolder[] {
  const games = GAME_IDS.map((owner) => ({ owner, path: `src/games/${owner}/assets` }));
  return [{ owner: 'common', path: common }, ...games].filter(({ path }) => existsSync(`${path}/${file}`));
}

export const PICTURE_FOLDERS = foldersWith('pictures.ts', 'src/art/assets');
export const SOUND_FOLDERS = foldersWith('sounds.ts', 'src/audio/assets');

export function importFrom<Module>({ path }: AssetFolder, file: string): Promise<Module> {
  return import(pathToFileURL(`${path}/${file}`).href);
}
