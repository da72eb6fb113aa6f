import { pictureArt } from '../../../art/pictures.ts';
import { audio } from '../../../audio/audio.ts';
import { range } from '../../../core/lists.ts';
import { type Act, faceOf, scaleOf } from '../../../scene/act.ts';
import { centreOf } from '../../../scene/geometry.ts';
import { cardBack } from '../art/cards.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import type { ZooLayout } from './layout.ts';
import { pileCardId, unclaimedCard } from './pieces.ts';

export type ZooAct = Act<ZooView, ZooEvent, ZooLayout>;
export type EventOf<Type> = Extract<ZooEvent, { type: Type }>;

export async function showDeal(act: ZooAct, { drawn, round }: EventOf<'dealt'>): Promise<void> {
  const { motion, layout, layer, pieces, after } = act;
  const deck = centreOf(layout.deck);
  const isInHand = ({ id }: { id: string }) => id.startsWith('hand:');
  if (round === 1) layer.place(pieces.filter((piece) => !isInHand(piece)));
  audio.play('deal');

  const toRivals = drawn.flatMap((count, seat) =>
    range(seat === after.desk ? 0 : count).map(async (index) => {
      const card = motion.extra(cardBack(layout.deck.width), deck);
      const delay = index * 90 + seat * 25;
      await motion.move(card, { ...faceOf(act, seat), ...scaleOf(0.15), angle: 160 }, { duration: 340, delay });
      act.board.remove(card);
    }),
  );
  let dealt = 0;
  const toDesk = motion.glide(pieces, { duration: 380 }, (piece) =>
    isInHand(piece) ? { ...deck, ...scaleOf(0.8), angle: -12, alpha: 0, delay: 90 * dealt++ } : null,
  );
  await Promise.all([toDesk, ...toRivals]);
  act.land();
  if (after.view.toAct === after.view.seat) audio.play('turn');
}

export async function showCardAdded(act: ZooAct, { seat, from }: EventOf<'cardAdded'>): Promise<void> {
  const { motion, layout, layer, board, after, picked } = act;
  const id = pileCardId(after.view.pile.length - 1);
  // Only its owner's table shows where in the hand a card was.
  const held = picked && after.view.seat === seat ? layer.find(picked) : undefined;
  const fromHand = held
    ? board.poseOf(held)
    : seat === after.desk
      ? centreOf(layout.hand)
      : { ...faceOf(act, seat), ...scaleOf(0.3), angle: -60 };
  const start = from === 'deck' ? centreOf(layout.deck) : fromHand;
  const faceDown = act.pieces.map((piece) =>
    piece.id === id ? { ...piece, art: cardBack(layout.pile.width) } : piece,
  );
  const withoutSecret = faceDown.filter(
    (piece) => from === 'hand' || !/^(mine|glow:drawn)/.test(piece.id) || layer.find(piece.id),
  );

  audio.play('slide');
  await motion.glide(withoutSecret, { duration: 260 }, (piece) => (piece.id === id ? start : null));
  const [sprite, face] = [layer.find(id), act.pieces.find((piece) => piece.id === id)];
  if (sprite && face && unclaimedCard(after.view)) {
    audio.play('flip');
    await motion.flip(sprite, face.art, 220);
  }
}

export async function showClaim(act: ZooAct, { bid }: EventOf<'claimed'>): Promise<void> {
  const { motion, layout, effects, after } = act;
  const bubble = layout.bubbles[bid.seat] ?? layout.claim;
  audio.play('boast');
  audio.play(bid.animal === 'rabbit' ? 'hop' : bid.animal);
  act.land();
  const herd = { count: Math.min(bid.count, 8), reach: 80 * layout.unit, fall: 40 * layout.unit };
  effects.burst([pictureArt(bid.animal, 30 * layout.unit)], centreOf(bubble), herd);
  await motion.glide(act.pieces, { duration: 100 });
  await motion.wait(220);
  if (after.view.toAct === after.view.seat) audio.play('turn');
}
