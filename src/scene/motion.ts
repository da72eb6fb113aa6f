import type Phaser from 'phaser';
import type { Art, Piece } from '../art/piece.ts';
import type { Board, Placement, Pose, Sprite } from './board.ts';
import { DEPTHS, type Layer } from './layer.ts';

export interface Timing {
  /** Milliseconds at normal speed. */
  readonly duration: number;
  readonly delay?: number;
  readonly ease?: string;
}

/** Where a piece that is new to the table comes from. */
export interface Entrance extends Pose {
  readonly delay?: number;
}

export interface Surroundings {
  readonly tweens: Phaser.Tweens.TweenManager;
  readonly board: Board;
  readonly layer: Layer;
  /** Reduced motion: things are in their places at once, and the pauses stay so that play can be followed. */
  readonly calm: boolean;
}

const POSE_KEYS = ['x', 'y', 'scaleX', 'scaleY', 'angle', 'alpha'] as const;

/** The moves of one animation. Once it is cut short, each of them rejects, so the rest of it never runs. */
export class Motion {
  private readonly around: Surroundings;
  private readonly running = new Map<Phaser.Tweens.Tween, (reason: Error) => void>();
  private readonly extras: Sprite[] = [];
  isStopped = false;

  constructor(around: Surroundings) {
    this.around = around;
  }

  wait(duration: number): Promise<void> {
    return this.count(duration, () => {});
  }

  /** Calls back on every frame with the share of the time that has passed. */
  count(duration: number, onProgress: (progress: number) => void, ease = 'Linear'): Promise<void> {
    const clock = { progress: 0 };
    const onUpdate = () => onProgress(this.around.calm ? 1 : clock.progress);
    return this.tween({ targets: clock, progress: 1, duration, ease, onUpdate });
  }

  move(sprite: Sprite, pose: Partial<Pose>, { duration, delay = 0, ease = 'Cubic.Out' }: Timing): Promise<void> {
    const { board, calm } = this.around;
    if (this.isStopped) return this.wait(0);
    const to = { ...board.poseOf(sprite), ...pose };
    if (calm) {
      board.pose(sprite, to);
      return this.wait(delay + duration);
    }
    const target = board.placement(sprite, to);
    const changed = POSE_KEYS.filter((key) => Math.abs(target[key] - sprite.image[key]) > 0.001);
    if (changed.length === 0) return Promise.resolve();
    const props: Partial<Placement> = Object.fromEntries(changed.map((key) => [key, target[key]]));
    return this.tween({ targets: sprite.image, props, duration, delay, ease });
  }

  /** A sprite above the table that lasts until this animation ends. */
  extra(art: Art, pose: Pose): Sprite {
    const sprite = this.around.board.create(art, pose, DEPTHS.flying + this.extras.length);
    this.extras.push(sprite);
    return sprite;
  }

  async flip(sprite: Sprite, art: Art, duration: number): Promise<void> {
    const { board, calm } = this.around;
    const { scaleX, scaleY } = board.poseOf(sprite);
    if (!calm)
      await this.move(sprite, { scaleX: 0.02, scaleY: scaleY * 1.08 }, { duration: duration / 2, ease: 'Sine.In' });
    board.repaint(sprite, art);
    await this.move(sprite, { scaleX, scaleY }, { duration: duration / 2, ease: 'Sine.Out' });
  }

  /** Swells a piece of the table, if it is there, and lets it settle. */
  async pulse(id: string, growth = 1.2, duration = 280): Promise<void> {
    const sprite = this.around.layer.find(id);
    if (!sprite || this.around.calm) return this.wait(duration);
    await this.move(sprite, { scaleX: growth, scaleY: growth }, { duration: duration * 0.4 });
    await this.move(sprite, { scaleX: 1, scaleY: 1 }, { duration: duration * 0.6, ease: 'Back.Out' });
  }

  /** Moves the whole table to a new arrangement. New pieces fade in, unless `entrance` says where they come from. */
  async glide(pieces: readonly Piece[], timing: Timing, entrance?: (piece: Piece) => Entrance | null): Promise<void> {
    const { board, layer } = this.around;
    if (this.isStopped) return this.wait(0);
    const moves: Promise<void>[] = [];
    layer.match(pieces, (sprite, piece, isNew) => {
      const { x, y, scaleX = 1, scaleY = 1, angle = 0, alpha = 1 } = piece;
      const from: Entrance | null = isNew ? (entrance?.(piece) ?? { ...piece, alpha: 0 }) : null;
      if (from) board.pose(sprite, from);
      const delay = from?.delay ?? timing.delay ?? 0;
      moves.push(this.move(sprite, { x, y, scaleX, scaleY, angle, alpha }, { ...timing, delay }));
    });
    await Promise.all(moves);
  }

  stop(): void {
    this.isStopped = true;
    // Phaser calls nobody back for a tween that is removed, so each is settled here.
    for (const [tween, reject] of this.running) {
      tween.remove();
      reject(new Error('The animation was cut short.'));
    }
    this.running.clear();
    for (const sprite of this.extras) this.around.board.remove(sprite);
  }

  private tween(config: Phaser.Types.Tweens.TweenBuilderConfig): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.isStopped) return reject(new Error('The animation was cut short.'));
      const tween: Phaser.Tweens.Tween = this.around.tweens.add({
        ...config,
        onComplete: () => {
          this.running.delete(tween);
          resolve();
        },
      });
      this.running.set(tween, reject);
    });
  }
}
