import { spotlit } from '../../../scene/seatless/spotlight.ts';
import type { ZooLayout } from '../scene/layout.ts';
import { stackPieces, type ZooShown } from '../scene/pieces.ts';
import { zooPoses } from '../scene/poses.ts';
import { ZooScene } from '../scene/scene.ts';
import { seatlessZooLayout } from './layout.ts';

export class SeatlessZooScene extends ZooScene {
  protected override readonly table = { layout: seatlessZooLayout, biddingPieces: stackPieces };

  protected override posesOf({ view }: ZooShown, layout: ZooLayout) {
    return spotlit(zooPoses(view), layout, view.toAct);
  }
}
