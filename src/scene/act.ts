import { pictureArt } from '../art/pictures.ts';
import type { Piece } from '../art/piece.ts';
import { confettiArt, ringArt, sparkArt } from '../art/shapes.ts';
import { audio } from '../audio/audio.ts';
import type { Shown } from '../charts/shown.ts';
import { itemAt } from '../core/lists.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';
import type { Board } from './board.ts';
import type { Effects } from './effects.ts';
import { centreOf, type Point, pointIn } from './geometry.ts';
import type { Layer } from './layer.ts';
import type { TableLayout } from './layout.ts';
import type { Motion } from './motion.ts';
import { ACCENT, portraitId } from './seat-pieces.ts';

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
  readonly layer: Layer;
  readonly board: Board;
  land(): void;
  shake(duration: number): void;
}

export type Mood = 'glad' | 'sad' | 'shocked' | 'smug';

export const scaleOf = (scale: number) => ({ scaleX: scale, scaleY: scale });

export function faceOf({ layout }: Act, seat: Seat): Point {
  return centreOf(itemAt(layout.seats, seat).portrait);
}

/** A seat's feeling about something that happened in the open. It is never told what that seat holds. */
export function react({ layout, effects }: Act, seat: Seat, mood: Mood): void {
  const { portrait } = itemAt(layout.seats, seat);
  effects.pop(pictureArt(`mood-${mood}`, portrait.width * 0.95), centreOf(portrait), 3 * layout.unit, 1300);
}

export function sparkle({ layout: { unit }, effects }: Act, at: Point, colour = ACCENT, count = 10): void {
  effects.burst([sparkArt(18 * unit, colour), sparkArt(13 * unit, '#ffffff')], at, { count, reach: 70 * unit });
}

export function shockWave({ layout, effects }: Act, at: Point, colour: string, size = 150): void {
  effects.wave(ringArt(size * layout.unit, colour), at);
}

const CONFETTI = [ACCENT, '#ff6b81', '#5ad1ff', '#7dea8f', '#c79bff'];

export async function celebrate(act: Act, winners: readonly Seat[]): Promise<void> {
  const { layout, effects, motion, after } = act;
  const { unit, desk } = layout;
  const confetti = CONFETTI.map((colour) => confettiArt(18 * unit, colour));
  const onlyOneWatches = after.view.seat !== null;
  audio.play(onlyOneWatches && !winners.includes(after.desk) ? 'lose' : 'win');
  act.land();
  await motion.glide(act.pieces, { duration: 200 });
  const middle = { x: pointIn(desk, layout.mode === 'low' ? 0 : 0.5, 0).x, y: layout.horizon };
  effects.pop(pictureArt('trophy', 130 * unit), middle, 20 * unit, 1500);
  effects.burst(confetti, middle, { count: 40, reach: 420 * unit, fall: 260 * unit, duration: 2400 });
  after.view.scores.forEach((_, seat) => {
    react(act, seat, winners.includes(seat) ? 'glad' : 'sad');
  });
  await Promise.all([motion.wait(1300), ...winners.map((seat) => motion.pulse(portraitId(seat), 1.4, 700))]);
}
