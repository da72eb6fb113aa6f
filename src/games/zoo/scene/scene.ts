import type { Scenery, Vista } from '../../../art/piece.ts';
import { sceneryOf } from '../../../art/scenery/scenery.ts';
import { audio } from '../../../audio/audio.ts';
import type { Seat } from '../../../core/rules.ts';
import { celebrate } from '../../../scene/act.ts';
import type { Frame } from '../../../scene/layout.ts';
import { selection } from '../../../scene/selection.ts';
import { TableScene } from '../../../scene/table-scene.ts';
import { PARK } from '../art/park.ts';
import { isFaceOff } from '../drama.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import { showCardAdded, showClaim, showDeal, type ZooAct } from './bidding.ts';
import { showCallStep } from './call/animations.ts';
import { faceOffPieces } from './call/pieces.ts';
import { type ZooLayout, zooLayout } from './layout.ts';
import { likelyArt } from './likely-art.ts';
import { nightPieces } from './night.ts';
import { biddingPieces, type ZooShown } from './pieces.ts';
import { zooPoses } from './poses.ts';

const MIDNIGHT = 0.5;
const NIGHTFALL_MS = 180;

export class ZooScene extends TableScene<ZooView, ZooEvent, ZooLayout> {
  /** All that a seatless table lays out differently. */
  protected readonly table = { layout: zooLayout, biddingPieces };

  protected layOut(frame: Frame, players: number, desk: Seat, view: ZooView): ZooLayout {
    return this.table.layout(frame, players, desk, view);
  }

  protected buildScenery(vista: Vista): Scenery {
    const { frame, faces, backdrop = PARK } = this.setting;
    const day = sceneryOf(backdrop, vista);
    const night = nightPieces(vista, this.table.layout(frame.get(), faces.length, 0), backdrop.table);
    const faded = (hour: number) => night.map((piece) => ({ ...piece, alpha: ((piece.alpha ?? 1) * hour) / MIDNIGHT }));
    return (clock, hour) =>
      hour === 0 ? day(clock, 0) : day(clock, hour).concat(hour === MIDNIGHT ? night : faded(hour));
  }

  protected arrange(shown: ZooShown, layout: ZooLayout) {
    return isFaceOff(shown.view)
      ? faceOffPieces(shown, layout, this.setting.faces)
      : this.table.biddingPieces(shown, layout, selection.get());
  }

  protected foresee(shown: ZooShown, layout: ZooLayout) {
    return likelyArt(shown, layout, this.setting.faces);
  }

  protected posesOf({ view }: ZooShown, _layout: ZooLayout) {
    return zooPoses(view);
  }

  protected hourOf({ view }: ZooShown): number {
    return isFaceOff(view) ? MIDNIGHT : 0;
  }

  protected playMusic(): void {
    audio.music('zoo');
  }

  protected async perform(event: ZooEvent, act: ZooAct): Promise<void> {
    switch (event.type) {
      case 'dealt':
        return showDeal(act, event);
      case 'cardAdded':
        return showCardAdded(act, event);
      case 'claimed':
        return showClaim(act, event);
      case 'ended':
        return celebrate(act, event.winners);
      case 'collected':
        await showCallStep(act, event);
        return this.changeLight(act);
      default:
        await Promise.all([this.changeLight(act), showCallStep(act, event)]);
    }
  }

  private async changeLight({ motion, after }: ZooAct): Promise<void> {
    const [from, to] = [this.hour, this.hourOf(after)];
    if (from === to) return;
    await motion.count(NIGHTFALL_MS, (progress) => {
      this.hour = from + (to - from) * progress;
    });
  }
}
