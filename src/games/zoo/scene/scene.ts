import type { Vista } from '../../../art/piece.ts';
import { audio } from '../../../audio/audio.ts';
import { celebrate } from '../../../scene/act.ts';
import { selection } from '../../../scene/selection.ts';
import { TableScene } from '../../../scene/table-scene.ts';
import { park } from '../art/park.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import { showCardAdded, showClaim, showDeal, type ZooAct } from './bidding.ts';
import { showCollection, showCount, showModifier, showReveal, showVerdict } from './calling.ts';
import { type ZooLayout, zooLayout } from './layout.ts';
import { biddingPieces, type ZooShown } from './pieces.ts';
import { showdownPieces } from './showdown-pieces.ts';

export class ZooScene extends TableScene<ZooView, ZooEvent, ZooLayout> {
  protected readonly layOut = zooLayout;

  protected buildScenery(vista: Vista) {
    return park(vista);
  }

  protected arrange(shown: ZooShown, layout: ZooLayout) {
    const { faces, frame } = this.setting;
    const { showdown } = shown.view;
    return showdown
      ? showdownPieces(shown, showdown, layout, { faces, frame: frame.get() })
      : biddingPieces(shown, layout, selection.get());
  }

  protected setMood(): void {
    audio.music('zoo');
  }

  protected perform(event: ZooEvent, act: ZooAct): Promise<void> {
    switch (event.type) {
      case 'dealt':
        return showDeal(act, event);
      case 'cardAdded':
        return showCardAdded(act, event);
      case 'claimed':
        return showClaim(act, event);
      case 'called':
        return showReveal(act, event);
      case 'counted':
        return showCount(act);
      case 'unified':
        return showModifier(act, event.card);
      case 'banned':
        return showModifier(act, 'ban');
      case 'judged':
        return showVerdict(act, event);
      case 'collected':
        return showCollection(act, event);
      case 'ended':
        return celebrate(act, event.winners);
    }
  }
}
