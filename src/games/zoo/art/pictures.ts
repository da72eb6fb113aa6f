import type { PictureName } from '../../../art/picture-names.ts';

/** All that the table needs, faces aside. */
export const ZOO_PICTURES: readonly PictureName[] = [
  'mouse',
  'rabbit',
  'fox',
  'lion',
  'elephant',
  'wild',
  'paw',
  'trophy',
];
