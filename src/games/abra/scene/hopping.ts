import { pictureArt } from '../../../art/pictures.ts';
import type { Piece } from '../../../art/piece.ts';
import { audio } from '../../../audio/audio.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { scaleOf, sparkle } from '../../../scene/act.ts';
import type { Sprite } from '../../../scene/board.ts';
import { type Point, pointIn } from '../../../scene/geometry.ts';
import { EFFECTS } from '../engine/cards.ts';
import { isAnimal } from './desk-pieces.ts';
import type { AbraAct, EventOf } from './drawing.ts';

/** The share of the time by which the last animal sets off after the first. */
const STAGGER = 0.3;

/** One bound from a card to a place, along an arc, shrinking on the way to the size that it has there. */
function hop(act: AbraAct, sprite: Sprite, from: Point, to: Point, size: number, duration: number): Promise<void> {
  const rise = sprite.art.height * 0.7 + Math.abs(to.y - from.y) * 0.35;
  const lean = Math.sign(to.x - from.x) * 22;
  return act.motion.count(duration, (progress) => {
    const arc = 4 * progress * (1 - progress);
    act.board.pose(sprite, {
      x: from.x + (to.x - from.x) * progress,
      y: from.y + (to.y - from.y) * progress - rise * arc,
      angle: lean * arc,
      ...scaleOf(1 + (size / sprite.art.width - 1) * progress ** 2),
    });
  });
}

/** A card's rabbits or cats hop off it one by one: into the desk's hats and baskets, or onto a rival's plate. */
export async function hopHome(act: AbraAct, { seat, card }: EventOf<'drew'>, from: Point, duration: number) {
  const { motion, layout, layer, board } = act;
  const { rabbits, cats } = EFFECTS[card];
  const count = rabbits + cats;
  const art = pictureArt(rabbits > 0 ? 'rabbit' : 'cat', layout.piles.green.width * 0.6);
  const { plate } = itemAt(layout.seats, seat);
  const arriving = new Set(act.pieces.filter((piece) => isAnimal(piece) && !layer.find(piece.id)));
  const homes = [...arriving];
  const showLanded = () => layer.place(act.pieces.filter((piece) => !arriving.has(piece)));
  showLanded();

  await Promise.all(
    range(count).map(async (index) => {
      const home: Piece | undefined = homes[index];
      const start = { x: from.x + (index - (count - 1) / 2) * art.width * 0.4, y: from.y };
      const end = home ?? pointIn(plate, rabbits > 0 ? 0.15 : 0.5, 0.7);
      const sprite = motion.extra(art, start);
      const lead = count > 1 ? STAGGER : 0;
      if (index > 0) await motion.wait((duration * lead * index) / (count - 1));
      await hop(act, sprite, start, end, home?.art.width ?? plate.height * 0.5, duration * (1 - lead));
      board.remove(sprite);
      if (!home) return;
      arriving.delete(home);
      showLanded();
      audio.play('tick', { rate: 1 + index * 0.2 });
      sparkle(act, home, undefined, 4);
    }),
  );
}
