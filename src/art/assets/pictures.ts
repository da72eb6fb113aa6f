import type { PictureList } from '../picture-names.ts';

/** The pictures that more than one game uses. */
export const PICTURES = {
  rabbit: { size: 248 },
  trophy: { size: 192 },
} satisfies PictureList;
