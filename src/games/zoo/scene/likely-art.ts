import { dimmed } from '../../../art/card.ts';
import type { Expression } from '../../../art/cast/expressions.ts';
import { DAYLIGHT } from '../../../art/cast/rig.ts';
import type { Art } from '../../../art/piece.ts';
import type { CharacterId } from '../../../core/characters.ts';
import { itemAt } from '../../../core/lists.ts';
import { artOfPoses } from '../../../scene/cast.ts';
import { isFaceOff } from '../drama.ts';
import { CARDS } from '../engine/cards.ts';
import type { ZooView } from '../engine/types.ts';
import { callWaveArt } from './call/animations.ts';
import { faceOffPieces } from './call/pieces.ts';
import { revealedCards, seatsInFaceOff, type ZooLayout } from './layout.ts';
import { faceArt, type ZooShown } from './pieces.ts';
import { zooPoses } from './poses.ts';

const IN_BIDDING: readonly Expression[] = ['calm', 'thinking', 'boasting', 'suspicious'];
const IN_COUNT: readonly Expression[] = ['suspicious', 'calm', 'sly', 'worried'];

function* artOfExpressions(
  view: ZooView,
  layout: ZooLayout,
  faces: readonly CharacterId[],
  all: readonly Expression[],
) {
  const [boxes, poses] = [seatsInFaceOff(layout.seats, layout.faceOff, view), zooPoses(view)];
  // The two in a face-off look at the claimer.
  const watched = isFaceOff(view) ? [layout.faceOff[1]] : boxes;
  yield* artOfPoses(faces, { boxes, poses }, DAYLIGHT, watched);
  for (const expression of all)
    yield* artOfPoses(faces, { boxes, poses: poses.map((pose) => ({ ...pose, expression })) }, DAYLIGHT, watched);
}

/** What would stutter if it were painted when first shown: the face-off that a call would begin, and common faces. */
export function* likelyArt(shown: ZooShown, layout: ZooLayout, faces: readonly CharacterId[]): Generator<Art> {
  const { view } = shown;
  if (view.toAct === null) return;
  const called = { ...view, toAct: null, showdown: { caller: view.toAct, tally: null, deciding: null, loser: null } };
  if (view.phase === 'raising' && isFaceOff(called)) {
    const seats = seatsInFaceOff(layout.seats, layout.faceOff, called);
    yield* faceOffPieces({ ...shown, view: called }, { ...layout, seats }, faces).map(({ art }) => art);
    yield callWaveArt(layout);
    yield* artOfExpressions(called, layout, faces, []);
    const { width } = itemAt(revealedCards(layout, view.pile.length), 0);
    const cards = CARDS.map((card) => faceArt(card, width, view.options, layout));
    yield* [...cards, ...cards.map(dimmed)];
    yield* artOfExpressions(called, layout, faces, IN_COUNT);
  }
  yield* artOfExpressions(view, layout, faces, IN_BIDDING);
}
