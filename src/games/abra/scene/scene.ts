import type { Vista } from '../../../art/piece.ts';
import { sceneryOf } from '../../../art/scenery/scenery.ts';
import { audio } from '../../../audio/audio.ts';
import { celebrate } from '../../../scene/act.ts';
import type { SeatPose } from '../../../scene/cast.ts';
import { selection } from '../../../scene/selection.ts';
import { TableScene } from '../../../scene/table-scene.ts';
import { figureLighting } from '../art/daylight.ts';
import { SCHOOL } from '../art/school.ts';
import { isCurtainDown, skyOf } from '../chart-state.ts';
import type { AbraEvent, AbraView } from '../engine/types.ts';
import { showFailure } from './bust.ts';
import { type AbraAct, type EventOf, showDraw, showPeek } from './drawing.ts';
import { type AbraLayout, abraLayout } from './layout.ts';
import { likelyArt } from './likely-art.ts';
import { showDeal, showDecline, showFeather, showMarks, showOffer, showTake, showTurn } from './moments.ts';
import { type AbraShown, abraPieces } from './pieces.ts';
import { abraPoses } from './poses.ts';
import { SKY_MS } from './timing.ts';

const HOURS = { day: 0, night: 0.5 };

export class AbraScene extends TableScene<AbraView, AbraEvent, AbraLayout> {
  protected readonly layOut = abraLayout;

  protected buildScenery(vista: Vista) {
    return sceneryOf(this.setting.backdrop ?? SCHOOL, vista);
  }

  protected arrange(shown: AbraShown, layout: AbraLayout) {
    return abraPieces(shown, layout, this.setting.faces, selection.get().hovered);
  }

  protected posesOf(shown: AbraShown, _layout: AbraLayout): SeatPose[] {
    // A tall hat at the desk would stick out above the curtain.
    const hidden = isCurtainDown(shown) ? shown.desk : null;
    return abraPoses(shown.view).map((pose, seat) => ({ ...pose, isHidden: seat === hidden }));
  }

  protected hourOf(shown: AbraShown): number {
    return HOURS[skyOf(shown)];
  }

  protected override lightingAt(hour: number) {
    return figureLighting(hour);
  }

  protected foresee(shown: AbraShown, layout: AbraLayout) {
    return likelyArt(shown, layout, this.setting.faces, this.hourOf(shown));
  }

  protected playMusic({ time }: AbraView): void {
    audio.music(time);
  }

  protected perform(event: AbraEvent, act: AbraAct): Promise<void> {
    switch (event.type) {
      case 'dealt':
        return showDeal(act);
      case 'turnBegan':
        return showTurn(act, event);
      case 'peeked':
        return showPeek(act, event);
      case 'drew':
        return showDraw(act, event);
      case 'featherTaken':
        return showFeather(act, event);
      case 'failed':
        return showFailure(act, event);
      case 'offered':
        return showOffer(act, event);
      case 'took':
        return showTake(act, event);
      case 'declined':
        return showDecline(act, event);
      case 'scored':
        return showMarks(act, event);
      case 'skyTurned':
        return this.turnSky(act, event);
      case 'ended':
        return celebrate(act, event.winners);
    }
  }

  private async turnSky(act: AbraAct, { time }: EventOf<'skyTurned'>): Promise<void> {
    const from = HOURS[time] + 0.5;
    audio.play(time === 'night' ? 'dusk' : 'dawn');
    audio.music(time);
    act.land();
    const passHalfDay = (progress: number) => {
      this.hour = (from + progress / 2) % 1;
    };
    await Promise.all([
      act.motion.glide(act.pieces, { duration: 300 }),
      act.motion.count(SKY_MS, passHalfDay, 'Sine.InOut'),
    ]);
  }
}
