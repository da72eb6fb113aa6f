import { catalogue } from '../../../../text/catalogue.ts';

export const zooAboutText = catalogue('zooAboutText', {
  title: 'Bluff in Zoo',
  pitch: 'Boast, raise, and call their bluff.',
  credit: 'Bluff in Zoo is by Bono Light.',
  habits: {
    easy: 'Easy bots name the animal just played, and forget function cards.',
    medium: 'When a medium bot skips a number, it is usually a bluff.',
    hard: 'Hard bots are honest with cards from the hand, and bluff from the deck.',
    master: 'Masters mix their bluffs, and remember yours.',
  },
});
