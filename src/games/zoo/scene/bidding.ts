import { pictureArt } from '../../../art/pictures.ts';
import { audio } from '../../../audio/audio.ts';
import { itemAt, range } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Act, faceOf, isAtDesk, scaleOf } from '../../../scene/act.ts';
import { centreOf, pointIn } from '../../../scene/geometry.ts';
import { cardBack } from '../art/cards.ts';
import { isBold } from '../drama.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import { stackIn, type ZooLayout } from './layout.ts';
import { pileCardId, unclaimedCard } from './pieces.ts';

export type ZooAct = Act<ZooView, ZooEvent, ZooLayout>;
export type EventOf<Type> = Extract<ZooEvent, { type: Type }>;

/** Where a rival holds its cards. */
const handOf = ({ layout }: ZooAct, seat: Seat) => pointIn(itemAt(layout.seats, seat).plate, 0.5, -0.6);

export async function showDeal(act: ZooAct, { drawn, round }: EventOf<'dealt'>): Promise<void> {
  const { motion, layout, layer, pieces, after } = act;
  const stack = stackIn(layout.deck);
  const deck = centreOf(stack);
  const isInHand = ({ id }: { id: string }) => id.startsWith('hand:');
  if (round === 1) layer.place(pieces.filter((piece) => !isInHand(piece)));
  audio.play('deal');

  const toRivals = drawn.flatMap((count, seat) =>
    range(isAtDesk(act, seat) ? 0 : count).map(async (index) => {
      const card = motion.extra(cardBack(stack.width), deck);
      const delay = index * 90 + seat * 25;
      await motion.move(card, { ...handOf(act, seat), ...scaleOf(0.4), angle: 160 }, { duration: 340, delay });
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

export async function showCardAdded(act: ZooAct, { seat, from, openCard }: EventOf<'cardAdded'>): Promise<void> {
  const { motion, layout, layer, board, after, picked } = act;
  const id = pileCardId(after.view.pile.length - 1);
  // Only its owner's table shows where in the hand a card was.
  const held = picked && after.view.seat === seat ? layer.find(picked) : undefined;
  const fromHand = held
    ? board.poseOf(held)
    : isAtDesk(act, seat)
      ? centreOf(layout.hand)
      : { ...handOf(act, seat), ...scaleOf(0.5), angle: -60 };
  const start = from === 'deck' ? centreOf(stackIn(layout.deck)) : fromHand;
  const faceDown = act.pieces.map((piece) => (piece.id === id ? { ...piece, art: cardBack(piece.art.width) } : piece));
  const withoutSecret = faceDown.filter(
    (piece) => from === 'hand' || !/^(mine|glow:drawn)/.test(piece.id) || layer.find(piece.id),
  );

  audio.play('slide');
  await motion.glide(withoutSecret, { duration: 260 }, (piece) => (piece.id === id ? start : null));
  const [sprite, face] = [layer.find(id), act.pieces.find((piece) => piece.id === id)];
  if (sprite && face && (openCard || unclaimedCard(after.view))) {
    audio.play('flip');
    await motion.flip(sprite, face.art, 220);
  }
}

export async function showClaim(act: ZooAct, { bid }: EventOf<'claimed'>): Promise<void> {
  const { motion, layout, effects, cast, after } = act;
  audio.play('boast');
  audio.play(bid.animal === 'rabbit' ? 'hop' : bid.animal);
  act.land();
  cast.react(bid.seat, 'boasting', 600);
  if (isBold(after.view)) cast.say(bid.seat, 'bold');
  const herd = { count: Math.min(bid.count, 8), reach: 90 * layout.unit, fall: 40 * layout.unit };
  effects.burst([pictureArt(bid.animal, 30 * layout.unit)], faceOf(act, bid.seat), herd);
  await Promise.all([motion.glide(act.pieces, { duration: 100 }), motion.wait(320)]);
  if (after.view.toAct === after.view.seat) audio.play('turn');
}
