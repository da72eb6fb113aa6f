import type { PictureName } from '../../../art/picture-names.ts';
import { PARK_PICTURES } from './park.ts';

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
  'mood-glad',
  'mood-sad',
  'mood-shocked',
  'mood-smug',
  ...PARK_PICTURES,
];
