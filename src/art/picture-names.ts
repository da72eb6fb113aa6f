import type { PICTURES } from './assets/pictures.ts';

/** A picture is `drawings/NAME.svg` beside the list that names it. */
export interface PictureSource {
  /** The side of the square at which it is rasterised, in pixels. */
  readonly size: number;
}

export type PictureList = Readonly<Record<string, PictureSource>>;

/** Each game's `assets/pictures.ts` adds its names here, so that a wrong name is a type error. */
export interface PictureNames {
  common: keyof typeof PICTURES;
}

export type PictureName = PictureNames[keyof PictureNames];
