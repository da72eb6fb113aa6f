import type { PictureName } from '../../../art/picture-names.ts';

/** All that the table needs, faces aside. */
export const ABRA_PICTURES: readonly PictureName[] = [
  'rabbit',
  'cat',
  'grimoire',
  'potion',
  'wool',
  'feather',
  'hat',
  'basket',
  'diploma',
  'trophy',
];
