import { spotlit } from '../../../scene/seatless/spotlight.ts';
import type { Selection } from '../../../scene/selection.ts';
import type { ZooLayout } from '../scene/layout.ts';
import { minePieces, stackPieces, type ZooShown } from '../scene/pieces.ts';
import { zooPoses } from '../scene/poses.ts';
import { ZooScene } from '../scene/scene.ts';
import { seatlessZooLayout } from './layout.ts';

const biddingPieces = (shown: ZooShown, layout: ZooLayout, selection: Selection) => [
  ...minePieces(shown, layout),
  ...stackPieces(shown, layout, selection),
];

export class SeatlessZooScene extends ZooScene {
  protected override readonly table = { layout: seatlessZooLayout, biddingPieces };

  protected override posesOf({ view }: ZooShown, layout: ZooLayout) {
    return spotlit(zooPoses(view), layout, view.toAct);
  }
}
