import { audio } from '../../../audio/audio.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { faceOf, scaleOf, shockWave, sparkle } from '../../../scene/act.ts';
import { centreOf } from '../../../scene/geometry.ts';
import { cardBack } from '../art/cards.ts';
import type { ZooCard } from '../engine/cards.ts';
import type { EventOf, ZooAct } from './bidding.ts';
import { revealedCards } from './layout.ts';
import { pileAngle, pileCardId } from './pieces.ts';
import { COUNTER, counterArt, valueId } from './showdown-pieces.ts';

/** The time from one card to the next: unhurried for a few, and never over `total` for them all. */
const stagger = (cards: number, each: number, total: number) => Math.min(each, total / Math.max(1, cards));

const isPileCard = ({ id }: { id: string }) => id.startsWith('pile:');

export async function showReveal(act: ZooAct, { caller, bid }: EventOf<'called'>): Promise<void> {
  const { motion, layout, layer, pieces } = act;
  audio.play('call');
  shockWave(act, faceOf(act, caller), '#ff6b6b', 260);
  if (bid.seat !== act.after.desk) act.cast.react(bid.seat, 'caught');
  act.shake(200);
  await motion.wait(420);
  act.land();

  const cards = pieces.filter(isPileCard);
  const faceDown = pieces
    .filter(({ id }) => !id.startsWith('owner:'))
    .map((piece) => (isPileCard(piece) ? { ...piece, art: cardBack(piece.art.width) } : piece));
  await motion.glide(faceDown, { duration: 340 }, (piece) =>
    isPileCard(piece) ? { ...centreOf(layout.pile), ...scaleOf(layout.pile.width / piece.art.width) } : null,
  );
  const step = stagger(cards.length, 130, 900);
  await Promise.all(
    cards.map(async ({ id, art }, index) => {
      const sprite = layer.find(id);
      await motion.wait(index * step);
      audio.play('flip');
      if (sprite) await motion.flip(sprite, art, 200);
    }),
  );
  await motion.glide(pieces, { duration: 160 });
}

/** Takes the counter from the last tally to the new one, a changed card at a time. */
async function recount(act: ZooAct): Promise<void> {
  const { motion, layout, layer, board, before, after, pieces } = act;
  const was = before.view.showdown?.tally;
  const values = after.view.showdown?.tally?.values ?? [];
  const changes = values.map((value, index) => value - (was?.values[index] ?? 0));
  const changed = range(values.length).filter((index) => changes[index] !== 0);
  const step = stagger(changed.length, 240, 1100);
  const counter = layer.find(COUNTER);
  let count = was?.count ?? 0;

  const changeCard = async (index: number, order: number) => {
    await motion.wait(order * step);
    count += itemAt(changes, index);
    audio.play('tick', { rate: 0.9 + Math.min(count, 24) * 0.04 });
    if (counter) board.repaint(counter, counterArt(layout, count));
    const badge = pieces.find(({ id }) => id === valueId(index));
    const old = layer.find(valueId(index));
    if (old) board.pose(old, { ...board.poseOf(old), alpha: 0 });
    const popUp = badge && motion.extra(badge.art, { ...badge, ...scaleOf(0.2) });
    await Promise.all([
      popUp && motion.move(popUp, scaleOf(1), { duration: 220, ease: 'Back.Out' }),
      motion.pulse(pileCardId(index), 1.1, 220),
    ]);
  };
  await Promise.all(changed.map(changeCard));
  await motion.glide(pieces, { duration: 200 });
}

export async function showCount(act: ZooAct): Promise<void> {
  await recount(act);
  act.land();
  await act.motion.wait(650);
}

/** A function card or the bans step forward, and the pile is counted again. */
export async function showModifier(act: ZooAct, card: ZooCard): Promise<void> {
  const { motion, layout, after } = act;
  const { pile } = after.view;
  const places = revealedCards(layout, pile.length);
  const indexes = range(pile.length).filter((index) => pile[index]?.card === card);
  audio.play(card === 'ban' ? 'ban' : 'unify');
  act.land();
  for (const index of indexes)
    shockWave(act, centreOf(itemAt(places, index)), card === 'ban' ? '#ff6b6b' : '#7ff0ff', 240);
  await Promise.all(indexes.map((index) => motion.pulse(pileCardId(index), 1.3, 560)));
  await recount(act);
  await motion.wait(700);
}

export async function showVerdict(act: ZooAct, { bid, loser }: EventOf<'judged'>): Promise<void> {
  const { motion, layout, after } = act;
  const wasCaught = loser === bid.seat;
  const caller = after.view.showdown?.caller ?? loser;
  const counter = centreOf(layout.counter);
  audio.play(wasCaught ? 'caught' : 'truth');
  if (wasCaught) act.shake(240);
  else sparkle(act, counter, undefined, 16);
  shockWave(act, counter, wasCaught ? '#ff6b6b' : '#7dea8f', 300);
  if (loser !== after.desk) act.cast.react(loser, 'sad');
  const winner = wasCaught ? caller : bid.seat;
  if (winner !== after.desk) act.cast.react(winner, wasCaught ? 'glad' : 'sly');
  act.land();
  await motion.glide(act.pieces, { duration: 160 });
  await motion.pulse(COUNTER, 1.35, 320);
}

export async function showCollection(act: ZooAct, { loser, taken }: EventOf<'collected'>): Promise<void> {
  const { motion, layout, board } = act;
  const step = stagger(taken, 50, 420);
  const cards = revealedCards(layout, taken).map((place) => motion.extra(cardBack(place.width), centreOf(place)));
  act.land();
  audio.play('slide');
  await Promise.all([
    motion.glide(act.pieces, { duration: 220 }),
    ...cards.map(async (card, index) => {
      const end = { ...faceOf(act, loser), ...scaleOf(20 / card.art.width), angle: pileAngle(index) * 6 };
      await motion.move(card, end, { duration: 420, delay: index * step, ease: 'Cubic.In' });
      board.remove(card);
    }),
  ]);
  audio.play('penalty');
  shockWave(act, faceOf(act, loser), '#ff6b6b');
  await motion.wait(260);
}
