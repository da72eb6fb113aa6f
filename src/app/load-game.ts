import { loadPictures } from '../art/pictures.ts';
import type { Backdrop } from '../art/scenery/description.ts';
import { audio } from '../audio/audio.ts';
import { loadFonts } from '../browser/fonts.ts';
import type { Invitations } from '../browser/invitations.ts';
import type { Navigation } from '../browser/places.ts';
import type { Pace } from '../charts/pace.ts';
import type { CharacterId } from '../core/characters.ts';
import type { Seating } from '../core/record.ts';
import type { GameId } from '../core/rules.ts';
import type { Watchable } from '../core/store.ts';
import type { GameUi } from '../games/game-ui.ts';
import { PAGES } from '../games/pages.ts';
import type { Frame } from '../scene/layout.ts';
import { changeSelection } from '../scene/selection.ts';
import type { RendererChoice } from '../scene/stage.ts';
import type { TableScene } from '../scene/table-scene.ts';
import type { GameStorage } from '../storage/storage.ts';
import { loadText } from '../text/messages.ts';
import { profilesOf } from '../ui/profiles.ts';
import { orNotLoaded } from './not-loaded.ts';

/** What the page has from the start, and every table uses. */
export interface Services {
  readonly stageElement: HTMLElement;
  readonly renderer: RendererChoice | null;
  readonly frame: Watchable<Frame>;
  readonly pace: Pace;
  readonly invitations: Invitations;
  readonly navigation: Navigation;
  readonly storage: GameStorage;
}

/** A game with everything loaded, ready to be put on the stage for a match or a replay. */
export interface LoadedGame {
  readonly ui: GameUi;
  readonly backdrop?: Backdrop;
  openScene(): { readonly scene: TableScene; closeScene(): void };
}

export const loadStage = () => import('../scene/stage.ts');

export const loadCast = async (faces: readonly CharacterId[]) =>
  (await import('../art/cast/load.ts')).loadCharacters(faces);

/** A match can do without its place, so one that does not arrive leaves the usual scenery. */
const loadPlace = (game: GameId, place: string) =>
  import('../games/places.ts').then(({ backdropOf }) => backdropOf(game, place)).catch(() => undefined);

interface Staging {
  /** For a device that plays no seat of the match. */
  readonly isSeatless?: boolean;
  readonly place?: string;
}

export async function loadGame(
  services: Services,
  { game, seats }: Seating,
  { isSeatless, place }: Staging = {},
): Promise<LoadedGame> {
  const faces = profilesOf(seats).map(({ face }) => face);
  const loadUi = async () => {
    const ui = await (isSeatless ? PAGES[game].seatlessUi() : PAGES[game].ui());
    await Promise.all([loadPictures(ui.pictures), loadText()]);
    return ui;
  };
  const [{ openStage }, ui, backdrop] = await orNotLoaded(
    Promise.all([
      loadStage(),
      loadUi(),
      place ? loadPlace(game, place) : undefined,
      loadCast(faces),
      loadFonts(isSeatless ? 'all' : game),
    ]),
  );
  const stage = await openStage(services.stageElement, services.renderer);
  return {
    ui,
    backdrop,
    openScene() {
      audio.setGame(game);
      const { settings } = services.storage;
      const scene = ui.createScene({
        faces,
        backdrop,
        frame: services.frame,
        pace: services.pace,
        reducesMotion: () => settings.reducesMotion(),
        hasBanter: () => settings.get().banter,
      });
      const takeAway = stage.present(scene);
      const closeScene = () => {
        takeAway();
        changeSelection({ hovered: null, selected: null });
        audio.music(null);
      };
      return { scene, closeScene };
    },
  };
}
