import type { Art } from '../art/piece.ts';
import { itemAt } from '../core/lists.ts';
import type { Board, Placement, Sprite } from './board.ts';
import type { Point, Rect } from './geometry.ts';
import { DEPTHS } from './layer.ts';

interface Effect {
  readonly sprite: Sprite;
  readonly duration: number;
  readonly poseAt: (progress: number) => Partial<Placement> & Point;
  age: number;
}

export interface Burst {
  readonly count: number;
  /** How far the particles fly, in CSS pixels. */
  readonly reach: number;
  /** How far they fall over their life; a negative fall rises. */
  readonly fall?: number;
  readonly duration?: number;
  /** For particles that come from behind something. */
  readonly depth?: number;
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;
const fadeOut = (progress: number) => Math.min(1, (1 - progress) * 3.5);
const springIn = (progress: number) => 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2;
const scaled = (scale: number) => ({ scaleX: scale, scaleY: scale });

/** Flourishes that nothing waits for: sparks, smoke, confetti and things that pop up. */
export class Effects {
  private readonly board: Board;
  private readonly reducesMotion: () => boolean;
  private effects: Effect[] = [];

  constructor(board: Board, reducesMotion: () => boolean) {
    this.board = board;
    this.reducesMotion = reducesMotion;
  }

  get isBusy(): boolean {
    return this.effects.length > 0;
  }

  burst(arts: readonly Art[], { x, y }: Point, { count, reach, fall = 0, duration = 650, depth }: Burst): void {
    if (this.reducesMotion()) return;
    for (let index = 0; index < count; index++) {
      const heading = ((index + Math.random()) / count) * 2 * Math.PI;
      const distance = reach * (0.45 + 0.55 * Math.random());
      const [size, spin] = [0.6 + 0.6 * Math.random(), (Math.random() - 0.5) * duration * 0.6];
      const poseAt = (progress: number) => ({
        x: x + Math.cos(heading) * distance * easeOut(progress),
        y: y + Math.sin(heading) * distance * easeOut(progress) + fall * progress ** 2,
        angle: spin * progress,
        alpha: fadeOut(progress),
        scaleX: size,
        scaleY: size,
      });
      this.add(itemAt(arts, index % arts.length), duration * (0.7 + 0.3 * Math.random()), poseAt, depth);
    }
  }

  /** Flutters down over the whole screen, from above it to below it. */
  shower(
    arts: readonly Art[],
    { width, height }: Pick<Rect, 'width' | 'height'>,
    count: number,
    duration: number,
  ): void {
    if (this.reducesMotion()) return;
    for (let index = 0; index < count; index++) {
      const art = itemAt(arts, index % arts.length);
      const [x, top] = [(width * (index + Math.random())) / count, -art.height - height * 0.7 * Math.random()];
      const [phase, size] = [Math.random() * 2 * Math.PI, 0.6 + 0.4 * Math.random()];
      this.add(art, duration * (0.7 + 0.3 * Math.random()), (progress) => ({
        x: x + Math.sin(phase + progress * 8) * art.width,
        y: top + (height + art.height - top) * progress,
        angle: phase * 60 + progress * 500,
        scaleX: size,
        scaleY: size * Math.cos(phase + progress * 22),
      }));
    }
  }

  /** Springs up, drifts upwards by `rise`, and fades. */
  pop(art: Art, { x, y }: Point, rise: number, duration = 900): void {
    const calm = this.reducesMotion();
    this.add(art, duration, (progress) => ({
      x,
      y: calm ? y : y - rise * easeOut(progress),
      alpha: fadeOut(progress),
      ...scaled(calm ? 1 : springIn(Math.min(1, progress * 4))),
    }));
  }

  /** Grows from a point and fades, as a shock wave does. */
  wave(art: Art, at: Point, duration = 520): void {
    if (this.reducesMotion()) return;
    this.add(art, duration, (progress) => ({ ...at, alpha: 1 - progress, ...scaled(0.2 + easeOut(progress)) }));
  }

  advance(milliseconds: number): void {
    if (!this.isBusy) return;
    this.effects = this.effects.filter((effect) => {
      effect.age += milliseconds;
      const isAlive = effect.age < effect.duration;
      if (isAlive) this.board.pose(effect.sprite, effect.poseAt(effect.age / effect.duration));
      else this.board.remove(effect.sprite);
      return isAlive;
    });
  }

  clear(): void {
    this.advance(Number.POSITIVE_INFINITY);
  }

  private add(art: Art, duration: number, poseAt: Effect['poseAt'], depth: number = DEPTHS.effects): void {
    this.effects.push({ sprite: this.board.create(art, poseAt(0), depth), duration, poseAt, age: 0 });
  }
}
