import type { PICTURES } from './assets/pictures.ts';

/** How the asset build makes a picture. Without `emoji`, it is `drawings/NAME.svg` beside the list that names it. */
export interface PictureSource {
  /** The side of the square at which it is rasterised, in pixels. */
  readonly size: number;
  /** The name of a picture in Fluent Emoji. */
  readonly emoji?: string;
  /** The part of the emoji's 32 by 32 square that is kept. */
  readonly viewBox?: string;
}

export type PictureList = Readonly<Record<string, PictureSource>>;

/** Each game's `assets/pictures.ts` adds its names here, so that a wrong name is a type error. */
export interface PictureNames {
  common: keyof typeof PICTURES;
}

export type PictureName = PictureNames[keyof PictureNames];
