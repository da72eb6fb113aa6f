import type { Expression } from '../../../art/cast/expressions.ts';
import type { Art } from '../../../art/piece.ts';
import type { CharacterId } from '../../../core/characters.ts';
import { itemAt } from '../../../core/lists.ts';
import { artOfPoses } from '../../../scene/cast.ts';
import { RAYS } from '../art/bust.ts';
import { figureLighting } from '../art/daylight.ts';
import { bustFigure } from './bust.ts';
import type { AbraLayout } from './layout.ts';
import type { AbraShown } from './pieces.ts';
import { abraPoses } from './poses.ts';

const COMMON_EXPRESSIONS: readonly Expression[] = ['calm', 'thinking', 'suspicious', 'glad', 'worried'];

/** What would stutter if it were painted when first shown: the sky's turn, a bust, and the faces of every round. */
export function* likelyArt(
  { view, desk }: AbraShown,
  layout: AbraLayout,
  faces: readonly CharacterId[],
  hour: number,
): Generator<Art> {
  const boxes = layout.seats;
  // Under a turning sky everyone is calm, has no cards and looks ahead.
  const betweenExams = { boxes, poses: boxes.map(() => ({ expression: 'calm' as const })) };
  for (const later of [0, 0.25, 0.5])
    yield* artOfPoses(faces, betweenExams, figureLighting(hour + later).from, [itemAt(boxes, desk)]);

  yield RAYS;
  yield bustFigure(itemAt(faces, desk), layout, 'caught');
  yield bustFigure(itemAt(faces, desk), layout, 'out');

  const poses = abraPoses(view);
  for (const expression of COMMON_EXPRESSIONS)
    yield* artOfPoses(
      faces,
      { boxes, poses: poses.map((pose) => ({ ...pose, expression })) },
      figureLighting(hour).from,
    );
}
