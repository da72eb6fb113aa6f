import { pictureArt } from '../../../art/pictures.ts';
import type { Piece } from '../../../art/piece.ts';
import { audio } from '../../../audio/audio.ts';
import { itemAt } from '../../../core/lists.ts';
import { faceOf, scaleOf, shockWave, sparkle } from '../../../scene/act.ts';
import { centreOf } from '../../../scene/geometry.ts';
import { ACCENT } from '../../../scene/seat-pieces.ts';
import { diplomaArt, sealArt } from '../art/diploma.ts';
import { PILES } from '../engine/cards.ts';
import { playsOn } from '../engine/odds.ts';
import { diplomaId } from './desk-pieces.ts';
import type { AbraAct, EventOf } from './drawing.ts';
import { featherPiece } from './pieces.ts';
import { MARK_PARTS, PART_MS } from './timing.ts';

export async function showDeal(act: AbraAct): Promise<void> {
  const { motion, layout, layer, pieces } = act;
  const isDealt = ({ id }: { id: string }) => id.startsWith('pile:') || id.startsWith('diploma:');
  const dealt = pieces.filter(isDealt);
  layer.place(pieces.filter((piece) => !isDealt(piece)));
  // Under a fixed sky, nothing has cleared the last exam's plates yet.
  const isStale = act.before.view.exam !== act.after.view.exam;
  if (isStale) act.land();
  audio.play('deal');
  await motion.glide(pieces, { duration: 380, ease: 'Back.Out' }, (piece) => {
    const delay = dealt.indexOf(piece) * 40;
    if (piece.id.startsWith('diploma:')) return { ...piece, ...scaleOf(0), delay };
    return { x: centreOf(layout.field).x, y: layout.field.y, ...scaleOf(0.3), angle: -40, alpha: 0, delay };
  });
  if (!isStale) act.land();
  for (const pile of PILES) sparkle(act, centreOf(layout.piles[pile]), ACCENT, 4);
}

export async function showTurn(act: AbraAct, { seat }: EventOf<'turnBegan'>): Promise<void> {
  if (seat === act.after.view.seat && seat !== act.before.view.toAct) audio.play('turn');
  act.land();
}

export async function showFeather(act: AbraAct, { seat, from }: EventOf<'featherTaken'>): Promise<void> {
  const { motion, layer, layout } = act;
  // A card that fails its drawer takes the feather only to drop it, and the bust should not wait for that.
  if (!playsOn(act.after.view, seat)) return;
  const home = featherPiece(layout, seat);
  // One that nobody held comes out from among the piles.
  const start = from === null ? centreOf(layout.field) : featherPiece(layout, from);
  const size = 90 * layout.unit;
  const small = scaleOf(home.art.width / size);
  const feather = motion.extra(pictureArt('feather', size), { x: start.x, y: start.y, ...small });
  const sky = { x: (start.x + home.x) / 2, y: (start.y + home.y) / 2 - 20 * layout.unit };
  layer.place(act.pieces.filter(({ id }) => id !== home.id));
  audio.play('feather');
  act.cast.react(seat, from === null ? 'glad' : 'gloating', 1000);
  if (from !== null) {
    act.cast.react(from, 'accusing', 1000);
    act.cast.say(from, 'bad');
  }
  await motion.move(feather, { ...sky, angle: 40, ...scaleOf(1) }, { duration: 300, ease: 'Sine.InOut' });
  sparkle(act, sky, '#ffffff', 6);
  await motion.move(feather, { x: home.x, y: home.y, angle: 0, ...small }, { duration: 300, ease: 'Sine.InOut' });
  act.land();
}

/** A diploma as it lay before this event. */
function diplomaPiece({ before, arrange }: AbraAct, value: number): Piece {
  const pieces = arrange(before);
  return itemAt(
    pieces,
    pieces.findIndex(({ id }) => id === diplomaId(value)),
  );
}

export async function showOffer(act: AbraAct, { seat, diploma }: EventOf<'offered'>): Promise<void> {
  const { after, motion } = act;
  audio.play('offer');
  sparkle(act, seat === after.desk ? diplomaPiece(act, diploma) : faceOf(act, seat));
  act.land();
  await Promise.all([motion.glide(act.pieces, { duration: 200, ease: 'Back.Out' }), motion.wait(200)]);
}

export async function showTake(act: AbraAct, { seat, diploma }: EventOf<'took'>): Promise<void> {
  const { motion, layout } = act;
  const { x, y, art } = diplomaPiece(act, diploma);
  const size = Math.min(layout.field.height * 0.9, 240 * layout.unit);
  const middle = centreOf(layout.field);
  const stamp = sealArt(size * 0.42);
  act.board.prepare([{ art: stamp }]);
  const scroll = motion.extra(diplomaArt(diploma, size), { x, y, ...scaleOf(art.width / size) });
  await Promise.all([
    motion.glide(act.pieces, { duration: 240 }),
    motion.move(scroll, { ...middle, ...scaleOf(1) }, { duration: 240 }),
  ]);
  const corner = { x: middle.x + size * 0.24, y: middle.y + size * 0.26 };
  const seal = motion.extra(stamp, { ...corner, ...scaleOf(3), alpha: 0 });
  await motion.move(seal, { ...scaleOf(1), alpha: 1 }, { duration: 170, ease: 'Cubic.In' });
  audio.play('seal');
  act.land();
  act.cast.react(seat, 'cheering');
  shockWave(act, corner, ACCENT, 190);
  sparkle(act, corner, ACCENT, 14);
  const home = { ...faceOf(act, seat), ...scaleOf(0.2) };
  await Promise.all(
    [scroll, seal].map((sprite) => motion.move(sprite, home, { duration: 260, delay: 220, ease: 'Cubic.In' })),
  );
  act.cast.say(seat, 'good');
}

export async function showDecline(act: AbraAct, { seat, diploma }: EventOf<'declined'>): Promise<void> {
  const { motion, layer } = act;
  const scroll = layer.find(diplomaId(diploma));
  audio.play('decline');
  act.cast.react(seat, 'boasting');
  act.cast.say(seat, 'bold');
  act.land();
  if (scroll) for (const angle of [-10, 10]) await motion.move(scroll, { angle }, { duration: 90 });
  await motion.glide(act.pieces, { duration: 160 });
}

/** The sheet in the DOM brings the parts up in step with this; the scores change only at the end. */
export async function showMarks(act: AbraAct, { marks }: EventOf<'scored'>): Promise<void> {
  const { motion, layer } = act;
  layer.place(act.pieces);
  for (const [index, part] of MARK_PARTS.entries()) {
    await motion.wait(PART_MS);
    if (part === 'total') audio.play('total');
    else if (marks.some((mark) => mark[part] > 0)) audio.play('tick', { rate: 1 + index * 0.25 });
  }
  act.land();
  const scorers = marks.map((_, seat) => seat).filter((seat) => itemAt(marks, seat).total > 0);
  for (const seat of scorers) sparkle(act, faceOf(act, seat));
  const best = Math.max(...marks.map(({ total }) => total));
  for (const seat of scorers) if (itemAt(marks, seat).total === best) act.cast.react(seat, 'gloating');
  await motion.wait(320);
}
