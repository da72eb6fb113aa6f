import type Phaser from 'phaser';
import { type Art, bake, type Piece } from '../art/piece.ts';
import { renderCanvas } from './canvas-image.ts';

/** Past this many textures, those that have gone unused for longest are dropped. */
const MOST_TEXTURES = 280;
/** Art costs 1 to bake, which is a millisecond or less, and 1 more for each so many pixels. */
const PIXELS_TO_A_COST = 60_000;

export type Pose = Omit<Piece, 'id' | 'art'>;

/** A pose in the terms of Phaser's image, ready to be set or tweened to. */
export type Placement = { -readonly [Key in keyof Pose]-?: number };

export interface Sprite {
  readonly image: Phaser.GameObjects.Image;
  art: Art;
  fit: Fit;
}

/** How a sprite's texture lies on the screen. */
interface Fit {
  /** How many CSS pixels one of its pixels covers. */
  readonly x: number;
  readonly y: number;
  /** It was baked at the screen's own pixel ratio. */
  readonly isExact: boolean;
}

function fitOf({ width, height }: Phaser.GameObjects.Image, art: Art): Fit {
  const bleed = 2 * (art.bleed ?? 0);
  const isExact = (art.maxRatio ?? art.minRatio) === undefined;
  return { x: (art.width + bleed) / width, y: (art.height + bleed) / height, isExact };
}

/** A scene's images and their textures. Art is baked at the size and the pixel ratio at which it is shown. */
export class Board {
  private readonly scene: Phaser.Scene;
  private readonly sprites = new Set<Sprite>();
  /** In the order of their last use. */
  private readonly textureKeys = new Set<string>();
  private readonly scratch = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d');
  private ratio = 1;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  create(art: Art, pose: Pose, depth: number): Sprite {
    const image = this.scene.add.image(0, 0, this.textureOf(art)).setDepth(depth);
    const sprite = { image: Object.assign(image, { renderCanvas }), art, fit: fitOf(image, art) };
    this.sprites.add(sprite);
    this.pose(sprite, pose);
    return sprite;
  }

  /** Bakes art ahead of an animation, which would otherwise stutter as each new card turns up. */
  prepare(pieces: readonly Pick<Piece, 'art'>[]): void {
    for (const { art } of pieces) this.textureOf(art);
  }

  /** Bakes art from a queue until its cost reaches the budget. Says whether the queue may have more. */
  prepareSome(queue: Iterator<Art>, budget: number): boolean {
    for (let cost = 0; cost < budget; ) {
      const next = queue.next();
      if (next.done) return false;
      const [art, known] = [next.value, this.textureKeys.size];
      this.textureOf(art);
      if (this.textureKeys.size > known) cost += 1 + (art.width * art.height) / PIXELS_TO_A_COST;
    }
    return true;
  }

  remove(sprite: Sprite): void {
    if (!this.sprites.delete(sprite)) return;
    this.scene.tweens.killTweensOf(sprite.image);
    sprite.image.destroy();
  }

  /** Changes a sprite's art, and keeps its width on screen. */
  repaint(sprite: Sprite, art: Art): void {
    const before = sprite.art;
    if (before === art || (before.key === art.key && before.width === art.width && before.height === art.height))
      return;
    const { scaleX, scaleY } = this.poseOf(sprite);
    const growth = before.height / art.height;
    sprite.art = art;
    sprite.image.setTexture(this.textureOf(art));
    sprite.fit = fitOf(sprite.image, art);
    sprite.image.setScale(scaleX * growth * sprite.fit.x, scaleY * growth * sprite.fit.y);
  }

  pose(sprite: Sprite, pose: Pose): void {
    this.place(sprite.image, sprite, pose);
  }

  poseOf({ image: { x, y, scaleX, scaleY, angle, alpha }, fit }: Sprite): Placement {
    return { x, y, scaleX: scaleX / fit.x, scaleY: scaleY / fit.y, angle, alpha };
  }

  placement(sprite: Sprite, pose: Pose): Placement {
    const placement = this.poseOf(sprite);
    this.place(placement, sprite, pose);
    return placement;
  }

  /** Drops every image and texture, to start again at a pixel ratio. */
  reset(ratio: number): void {
    for (const sprite of this.sprites) this.remove(sprite);
    this.dropUnused(0);
    this.ratio = ratio;
  }

  tidy(): void {
    if (this.textureKeys.size > MOST_TEXTURES) this.dropUnused(MOST_TEXTURES);
  }

  private dropUnused(keep: number): void {
    const used = new Set([...this.sprites].map(({ image }) => image.texture.key));
    for (const key of this.textureKeys) {
      if (this.textureKeys.size <= keep) return;
      if (used.has(key)) continue;
      this.scene.textures.remove(key);
      this.textureKeys.delete(key);
    }
  }

  /** Writes into its target, since it runs for dozens of sprites a frame and new objects would be a fifth of all garbage. */
  private place(target: Placement, { image, fit }: Sprite, pose: Pose): void {
    const { x, y, scaleX = 1, scaleY = 1, angle = 0, alpha = 1 } = pose;
    // Upright art at its own size lies on whole device pixels, or it would be resampled and blur.
    const snaps = fit.isExact && scaleX === 1 && scaleY === 1 && angle === 0;
    target.x = snaps ? this.snap(x, image.width) : x;
    target.y = snaps ? this.snap(y, image.height) : y;
    target.scaleX = snaps ? 1 / this.ratio : scaleX * fit.x;
    target.scaleY = snaps ? 1 / this.ratio : scaleY * fit.y;
    target.angle = angle;
    target.alpha = alpha;
  }

  private snap(centre: number, pixels: number): number {
    return (Math.round(centre * this.ratio - pixels / 2) + pixels / 2) / this.ratio;
  }

  private textureOf(art: Art): string {
    const key = `${art.key}@${art.width.toFixed(1)}x${art.height.toFixed(1)}`;
    if (!this.textureKeys.delete(key)) {
      // Not `addCanvas`, which reads every pixel back. A canvas source also outlives a lost WebGL context.
      const canvas = bake(art, this.ratio);
      // A browser puts off painting a canvas until it is first drawn, which would undo `prepare`.
      this.scratch?.drawImage(canvas, 0, 0);
      this.scratch?.clearRect(0, 0, 1, 1);
      this.scene.textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    }
    this.textureKeys.add(key);
    return key;
  }
}
