import type { PictureList } from '../../../art/picture-names.ts';

export const PICTURES = {
  mouse: { size: 248 },
  fox: { size: 248 },
  lion: { size: 248 },
  elephant: { size: 248 },
  wild: { size: 248 },
  paw: { size: 128 },
} satisfies PictureList;

declare module '../../../art/picture-names.ts' {
  interface PictureNames {
    zoo: keyof typeof PICTURES;
  }
}
