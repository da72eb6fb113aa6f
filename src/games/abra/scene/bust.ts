import { abraText } from '../../../../generated/text/abra-table.ts';
import { characterArt } from '../../../art/cast/art.ts';
import { pictureArt } from '../../../art/pictures.ts';
import { puffArt } from '../../../art/shapes.ts';
import { audio } from '../../../audio/audio.ts';
import type { CharacterId } from '../../../core/characters.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { faceOf, scaleOf, shockWave } from '../../../scene/act.ts';
import { centreOf, type Point } from '../../../scene/geometry.ts';
import { DEPTHS } from '../../../scene/layer.ts';
import { placardArt, RAYS } from '../art/bust.ts';
import { SAFE_CATS } from '../engine/cards.ts';
import { biggestDiploma } from '../engine/marking.ts';
import type { AbraAct, EventOf } from './drawing.ts';
import { type AbraLayout, bustSizeIn } from './layout.ts';
import { onlookers } from './suspense.ts';
import { bustOf, fillsStage } from './timing.ts';

const ENTRY_MS = 170;
const EXIT_MS = 160;
const MOST_CULPRITS = 6;

/** A puff from behind a character, so that it hides neither a face nor any words. */
function smoke({ effects }: AbraAct, at: Point, size: number, depth: number): void {
  const puffs = [puffArt(size * 0.42, '#b9aed6'), puffArt(size * 0.32, '#e9e2f7')];
  effects.burst(puffs, at, { count: 14, reach: size * 0.62, fall: -size * 0.12, duration: 560, depth });
}

/** A character as large as its bust shows it. */
export const bustFigure = (face: CharacterId, layout: AbraLayout, expression: 'caught' | 'out') =>
  characterArt(face, bustSizeIn(layout), { expression });

/** The character takes the whole screen, with the animals that were too many leaping round it. */
async function fillStage(act: AbraAct, { seat, failure }: EventOf<'failed'>, duration: number): Promise<void> {
  const { motion, layout, board, after, cast } = act;
  const { screen } = layout;
  const { cats, wool, rabbits } = itemAt(after.view.apprentices, seat);
  const { headings, cats: catsReason, rabbits: rabbitsReason } = abraText().bust;
  const reason =
    failure === 'cats'
      ? catsReason({ cats, room: SAFE_CATS + wool })
      : rabbitsReason({ rabbits, biggest: biggestDiploma(after.view.diplomas) });

  const size = bustSizeIn(layout);
  const middle = centreOf(screen);
  const at = { x: middle.x, y: middle.y - size * 0.15 };
  const face = itemAt(cast.faces, seat);
  const dazed = bustFigure(face, layout, 'out');
  board.prepare([{ art: dazed }]);
  const cover = scaleOf(Math.hypot(screen.width, screen.height + size * 0.3) / RAYS.width);
  const rays = motion.extra(RAYS, { ...at, ...cover, alpha: 0 });

  const count = Math.min(MOST_CULPRITS, failure === 'cats' ? cats : rabbits);
  const animal = pictureArt(failure === 'cats' ? 'cat' : 'rabbit', size * (count > 4 ? 0.22 : 0.28));
  const [across, up] = [Math.min(size * 0.82, screen.width * 0.42), Math.min(size * 0.72, at.y - animal.height * 0.2)];
  const culprits = range(count).map((index) => {
    // They take turns at each side, from the top down, and leave the face clear.
    const turn = (index % 2 ? 1 : -1) * (0.7 + Math.floor(index / 2) * 0.45);
    const landing = { x: at.x + Math.sin(turn) * across, y: at.y - Math.cos(turn) * up, angle: turn * 24 };
    return { sprite: motion.extra(animal, { ...at, alpha: 0 }), landing };
  });
  const character = motion.extra(bustFigure(face, layout, 'caught'), { ...faceOf(act, seat), ...scaleOf(0.2) });
  const sign = { x: at.x, y: at.y + size * 0.68, angle: -3 };
  const placard = motion.extra(placardArt(headings[failure], reason, size), { ...sign, ...scaleOf(1.8), alpha: 0 });

  audio.play('fizzle');
  await Promise.all([
    motion.move(rays, { alpha: 1 }, { duration: ENTRY_MS }),
    motion.move(character, { ...at, ...scaleOf(1) }, { duration: ENTRY_MS }),
    motion.move(placard, { ...scaleOf(1), alpha: 1 }, { duration: ENTRY_MS, ease: 'Cubic.In' }),
  ]);
  act.shake(220);
  act.land();
  act.layer.place(act.pieces);
  const held = duration - ENTRY_MS - EXIT_MS;
  const collapse = async () => {
    await motion.wait(held * 0.55);
    smoke(act, at, size, rays.image.depth + 0.5);
    board.repaint(character, dazed);
  };
  await Promise.all([
    collapse(),
    motion.move(rays, { angle: 9 }, { duration: held, ease: 'Linear' }),
    ...culprits.map(({ sprite, landing }, index) =>
      motion.move(sprite, { ...landing, alpha: 1 }, { duration: 260, delay: index * 35, ease: 'Back.Out' }),
    ),
  ]);
  await Promise.all([
    motion.move(
      character,
      { ...faceOf(act, seat), ...scaleOf(0.2), alpha: 0 },
      { duration: EXIT_MS, ease: 'Cubic.In' },
    ),
    ...[rays, placard, ...culprits.map(({ sprite }) => sprite)].map((sprite) =>
      motion.move(sprite, { alpha: 0 }, { duration: EXIT_MS }),
    ),
  ]);
}

export async function showFailure(act: AbraAct, event: EventOf<'failed'>): Promise<void> {
  const { motion, layout, after, cast } = act;
  const { seat } = event;
  const duration = bustOf(event, after.desk);
  if (fillsStage(event, after.desk)) await fillStage(act, event, duration);
  else {
    audio.play('fizzle');
    cast.react(seat, 'caught', duration);
    smoke(act, faceOf(act, seat), itemAt(layout.seats, seat).head.width * 1.6, DEPTHS.rivals - 1);
    shockWave(act, faceOf(act, seat), '#ff6b6b');
    act.land();
    await Promise.all([motion.glide(act.pieces, { duration: 320 }), motion.wait(duration)]);
  }
  cast.react(seat, 'out', 300);
  cast.say(seat, 'bad');
  onlookers(act, seat, ['gloating', 'sly', 'worried', 'suspicious'], 900);
}
