import type { PictureList } from '../../../art/picture-names.ts';

export const PICTURES = {
  cat: { size: 248 },
  grimoire: { size: 248 },
  potion: { size: 248 },
  wool: { size: 248 },
  feather: { size: 128 },
  hat: { size: 248 },
  basket: { size: 248 },
  diploma: { size: 128 },
} satisfies PictureList;

declare module '../../../art/picture-names.ts' {
  interface PictureNames {
    abra: keyof typeof PICTURES;
  }
}
