import { posterOf } from '../../../art/poster.ts';
import { cardFace } from './cards.ts';
import { school } from './school.ts';

export const abraPoster = posterOf({
  pictures: ['rabbit', 'hat', 'cat', 'potion'],
  scenery: school,
  hour: 0.5,
  cards: (width) => [
    cardFace('cat1', 'red', width),
    cardFace('rabbit1', 'green', width),
    cardFace('potion', 'yellow', width),
  ],
});
