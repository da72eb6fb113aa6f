import type { GameStorage } from '../storage/storage.ts';
import { connectParent } from './messages.ts';
import type { Controls, Host } from './port.ts';
import { connectCrazyGames } from './portals/crazygames.ts';
import { connectPoki } from './portals/poki.ts';

/** The build's mode names its portal, and the bundler drops the other adapters. itch.io has no SDK. */
export async function connectHost(storage: GameStorage, controls: Controls): Promise<Host> {
  if (import.meta.env.MODE === 'poki') return connectPoki(controls);
  if (import.meta.env.MODE === 'crazygames') return connectCrazyGames(storage, controls);
  return connectParent(storage, controls);
}
