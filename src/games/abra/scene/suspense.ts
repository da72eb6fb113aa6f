import { abraText } from '../../../../generated/text/abra-table.ts';
import type { Expression } from '../../../art/cast/expressions.ts';
import { badgeArt, glowArt } from '../../../art/shapes.ts';
import { audio } from '../../../audio/audio.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { scaleOf, shockWave } from '../../../scene/act.ts';
import type { Sprite } from '../../../scene/board.ts';
import type { Point } from '../../../scene/geometry.ts';
import { DEPTHS } from '../../../scene/layer.ts';
import { SHADE } from '../art/bust.ts';
import type { AbraAct } from './drawing.ts';

/** The mean time between heartbeats, and how much they quicken. */
const BEAT_MS = 170;
const QUICKENING = 1.5;

/** The others who are still in react, each in another of these ways, so that the table does not move as one. */
export function onlookers({ cast, after }: AbraAct, seat: Seat, ways: readonly Expression[], duration: number): void {
  const { apprentices, turns } = after.view;
  for (const [other, { status }] of apprentices.entries()) {
    if (other !== seat && status === 'in')
      cast.react(other, itemAt(ways, (other + turns.length) % ways.length), duration);
  }
}

/** Darkens the table but not the faces. Returns what lifts the shade again. */
export function dimTable({ motion, layout }: AbraAct, duration: number): (duration: number) => Promise<void> {
  const { screen, horizon, unit } = layout;
  const top = horizon - 10 * unit;
  const shade = motion.extra(SHADE, {
    x: screen.width / 2,
    y: (top + screen.height) / 2,
    scaleX: (screen.width + 2) / SHADE.width,
    scaleY: (screen.height - top + 2) / SHADE.height,
    alpha: 0,
  });
  shade.image.setDepth(DEPTHS.ownHead - 1);
  motion.move(shade, { alpha: 1 }, { duration }).catch(() => {});
  return (fading) => motion.move(shade, { alpha: 0 }, { duration: fading });
}

/** Holds a card face down. It trembles ever harder in a red glow, to a heartbeat that rises in pitch. */
export async function holdCard(act: AbraAct, card: Sprite, at: Point, seat: Seat, duration: number): Promise<void> {
  const { motion, board, cast } = act;
  const { width, height } = card.art;
  const glow = motion.extra(glowArt(width, height, width * 0.1, '#ff4d5e'), { ...at, alpha: 0 });
  cast.react(seat, 'worried', duration + 150);
  onlookers(act, seat, ['suspicious', 'worried', 'sly'], duration + 150);

  const beats = Math.max(2, Math.round(duration / BEAT_MS));
  const beat = async () => {
    const timeOf = (index: number) => duration * (1 - (1 - index / beats) ** QUICKENING);
    for (let index = 0; index < beats; index++) {
      audio.play('heartbeat', { rate: 1 + (0.9 * index) / beats });
      await motion.wait(timeOf(index + 1) - timeOf(index));
    }
  };
  await Promise.all([
    beat(),
    motion.count(duration, (progress) => {
      const pose = {
        ...at,
        ...scaleOf(1 + 0.1 * progress),
        angle: progress < 1 ? 5 * progress * Math.sin((progress * duration) / 17) : 0,
      };
      board.pose(card, pose);
      board.pose(glow, { ...pose, alpha: 0.3 + 0.7 * progress });
    }),
  ]);
  board.remove(glow);
}

/** A risk that was run and got away with. */
export function showRelief(act: AbraAct, seat: Seat, at: Point): void {
  const { effects, layout, cast } = act;
  audio.play('relief');
  shockWave(act, at, '#7dea8f', 260);
  effects.pop(
    badgeArt(abraText().phew, 34 * layout.unit, { fill: '#1f9d55', ink: '#ffffff' }),
    at,
    26 * layout.unit,
    900,
  );
  cast.react(seat, 'relieved', 1100);
  cast.say(seat, 'good');
}
