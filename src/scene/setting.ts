import type { Backdrop } from '../art/scenery/description.ts';
import type { Pace } from '../charts/pace.ts';
import type { CharacterId } from '../core/characters.ts';
import type { Watchable } from '../core/store.ts';
import type { Frame } from './layout.ts';

/** What a scene is given for its whole life. */
export interface SceneSetting {
  readonly faces: readonly CharacterId[];
  /** A place of the journey, in place of the game's usual scenery. */
  readonly backdrop?: Backdrop;
  readonly frame: Watchable<Frame>;
  readonly pace: Pace;
  reducesMotion(): boolean;
  hasBanter(): boolean;
}
