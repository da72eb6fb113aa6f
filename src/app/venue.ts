import { loadPictures } from '../art/pictures.ts';
import type { MatchRecord } from '../core/record.ts';
import type { Watchable } from '../core/store.ts';
import type { Pace } from '../flow/pace.ts';
import type { GameKit } from '../games/kit.ts';
import { GAME_PARTS } from '../games/kits.ts';
import { audio } from '../platform/audio.ts';
import { loadFonts } from '../platform/fonts.ts';
import { isCalm } from '../platform/settings.ts';
import type { Frame } from '../stage/layout.ts';
import { mark } from '../stage/marks.ts';
import type { RendererChoice } from '../stage/stage.ts';
import type { TableScene } from '../stage/table-scene.ts';
import { guestsOf } from '../ui/guests.ts';
import { orNotLoaded } from './not-loaded.ts';

/** What the page has from the start, and every table uses. */
export interface House {
  readonly stageElement: HTMLElement;
  readonly renderer: RendererChoice | null;
  readonly frame: Watchable<Frame>;
  readonly pace: Pace;
}

/** A game with everything loaded, ready to be put on the stage for a match or a replay. */
export interface Venue {
  readonly kit: GameKit;
  raiseScene(): { readonly scene: TableScene; strike(): void };
}

export const loadStage = () => import('../stage/stage.ts');

export async function loadVenue(house: House, { game, seats }: MatchRecord): Promise<Venue> {
  const faces = guestsOf(seats).map(({ face }) => face);
  const loadKit = async () => {
    const kit = await GAME_PARTS[game].kit();
    await loadPictures(kit.pictures);
    return kit;
  };
  const [{ openStage }, kit] = await orNotLoaded(
    Promise.all([loadStage(), loadKit(), loadPictures(faces), loadFonts()]),
  );
  const stage = await openStage(house.stageElement, house.renderer);
  return {
    kit,
    raiseScene() {
      const scene = kit.createScene({ faces, frame: house.frame, pace: house.pace, isCalm });
      const takeAway = stage.present(scene);
      const strike = () => {
        takeAway();
        mark({ hovered: null, selected: null });
        audio.music(null);
      };
      return { scene, strike };
    },
  };
}
