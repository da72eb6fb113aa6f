import type { Piece } from '../art/piece.ts';
import { confettiArt, ringArt, sparkArt } from '../art/shapes.ts';
import { audio } from '../audio/audio.ts';
import type { Shown } from '../charts/shown.ts';
import { itemAt } from '../core/lists.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';
import type { Board } from './board.ts';
import type { Cast } from './cast.ts';
import type { Effects } from './effects.ts';
import { centreOf, type Point } from './geometry.ts';
import type { Layer } from './layer.ts';
import type { TableLayout } from './layout.ts';
import type { Motion } from './motion.ts';
import { ACCENT } from './seat-pieces.ts';

/** All that the animation of one event works with. */
export interface Act<
  View extends GameView = GameView,
  Event extends GameEvent = GameEvent,
  Layout extends TableLayout = TableLayout,
> {
  readonly before: Shown<View, Event>;
  readonly after: Shown<View, Event>;
  readonly layout: Layout;
  /** The table as it will lie afterwards. */
  readonly pieces: readonly Piece[];
  /** The piece that the player had selected when moving. */
  readonly picked: string | null;
  readonly motion: Motion;
  readonly effects: Effects;
  readonly cast: Cast;
  readonly layer: Layer;
  readonly board: Board;
  /** The table as it would lie at rest at some other moment. */
  arrange(shown: Shown<View, Event>): Piece[];
  land(): void;
  shake(duration: number): void;
}

export const scaleOf = (scale: number) => ({ scaleX: scale, scaleY: scale });

export function faceOf({ layout }: Act, seat: Seat): Point {
  return centreOf(itemAt(layout.seats, seat).head);
}

/** Whether a seat is at the near edge, and not behind the rim. */
export const isAtDesk = ({ layout }: Act, seat: Seat) => !itemAt(layout.seats, seat).figure;

export function sparkle({ layout: { unit }, effects }: Act, at: Point, colour = ACCENT, count = 10): void {
  effects.burst([sparkArt(18 * unit, colour), sparkArt(13 * unit, '#ffffff')], at, { count, reach: 70 * unit });
}

export function shockWave({ layout, effects }: Act, at: Point, colour: string, size = 150): void {
  effects.wave(ringArt(size * layout.unit, colour), at);
}

export const confettiOf = (size: number) =>
  [ACCENT, '#ff6b81', '#5ad1ff', '#7dea8f', '#c79bff'].map((colour) => confettiArt(size, colour));

/** Whether the one person at this device has lost. */
export const isDefeat = ({ view, desk }: Shown) => view.seat !== null && !view.winners.includes(desk);

/** The winners cheer, and the rest take it as they can. */
export async function celebrate(act: Act, winners: readonly Seat[]): Promise<void> {
  const { layout, effects, motion, after, cast } = act;
  const { unit } = layout;
  const confetti = confettiOf(24 * unit);
  audio.play(isDefeat(after) ? 'lose' : 'win');
  act.land();
  for (const seat of after.view.scores.keys()) cast.react(seat, winners.includes(seat) ? 'cheering' : 'sad', 2000);
  for (const seat of winners) {
    cast.say(seat, 'win');
    const count = Math.ceil(24 / winners.length);
    effects.burst(confetti, faceOf(act, seat), { count, reach: 240 * unit, fall: 60 * unit, duration: 1400 });
    shockWave(act, faceOf(act, seat), ACCENT, 260);
  }
  await Promise.all([motion.glide(act.pieces, { duration: 200 }), motion.wait(1100)]);
}
