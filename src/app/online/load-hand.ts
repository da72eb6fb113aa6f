import { loadPictures } from '../../art/pictures.ts';
import { audio } from '../../audio/audio.ts';
import { loadFonts } from '../../browser/fonts.ts';
import type { SeatEntry } from '../../core/players.ts';
import { type GameHand, loadGameHand } from '../../games/hands.ts';
import { PAGES } from '../../games/pages.ts';
import type { RemoteMatch } from '../../online/remote-match.ts';
import { changeSelection } from '../../scene/selection.ts';
import { loadText } from '../../text/messages.ts';
import { profilesOf } from '../../ui/profiles.ts';
import { loadCast } from '../load-game.ts';
import { orNotLoaded } from '../not-loaded.ts';
import type { RunnableGame, RunnableScene } from '../run-table.ts';

/** The stage has acted a move out before a hand hears of it. */
const NO_SCENE: RunnableScene = { sync() {}, async show() {}, async bakeAhead() {}, bare() {}, express() {} };

const putBack = () => changeSelection({ hovered: null, selected: null });

/** A game with a hand's layout and HUD in place of the table's. It is silent, since the stage makes the sound. */
export async function loadHand(
  match: RemoteMatch,
  seats: readonly SeatEntry[],
): Promise<RunnableGame & { readonly hand: GameHand }> {
  const faces = profilesOf(seats).map(({ face }) => face);
  const [ui, hand] = await orNotLoaded(
    Promise.all([PAGES[match.game].ui(), loadGameHand(match.game), loadCast(faces), loadFonts('all')]),
  );
  await orNotLoaded(Promise.all([loadPictures(ui.pictures), loadText()]));
  return {
    hand,
    ui: { ...ui, layOut: hand.layOut, Hud: hand.Hud },
    openScene() {
      audio.setQuiet(true);
      const unwatch = match.watch(putBack);
      function closeScene(): void {
        unwatch();
        putBack();
        audio.setQuiet(false);
      }
      return { scene: NO_SCENE, closeScene };
    },
  };
}
