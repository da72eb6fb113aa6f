import { posterOf } from '../../../art/poster.ts';
import { cardFace } from './cards.ts';
import { PARK_PICTURES, park } from './park.ts';

export const zooPoster = posterOf({
  pictures: ['fox', 'lion', 'elephant', ...PARK_PICTURES],
  scenery: park,
  hour: 0,
  cards: (width) => [cardFace('fox3', width, ''), cardFace('lion1', width, ''), cardFace('elephant2', width, '')],
});
