import { spotlit } from '../../../scene/seatless/spotlight.ts';
import type { AbraLayout } from '../scene/layout.ts';
import { type AbraShown, isBetweenExams } from '../scene/pieces.ts';
import { abraPoses } from '../scene/poses.ts';
import { AbraScene } from '../scene/scene.ts';
import { seatlessAbraLayout } from './layout.ts';
import { seatlessPieces } from './pieces.ts';

export class SeatlessAbraScene extends AbraScene {
  protected override readonly layOut = seatlessAbraLayout;

  protected override arrange(shown: AbraShown, layout: AbraLayout) {
    return seatlessPieces(shown, layout, this.setting.faces);
  }

  protected override posesOf({ view, desk }: AbraShown, layout: AbraLayout) {
    // A diploma in the hand would be too small to read, and the plate shows it.
    const poses = abraPoses(view).map((pose) => ({ ...pose, cards: [] }));
    return spotlit(poses, layout, isBetweenExams(view) ? null : desk);
  }
}
