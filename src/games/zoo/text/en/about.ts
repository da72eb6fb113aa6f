import { catalogue } from '../../../../text/catalogue.ts';

export const zooAboutText = catalogue('zooAboutText', {
  title: 'Bluff in Zoo',
  pitch: 'Boast, raise, and call their bluff.',
  credit: 'Bluff in Zoo is by Bono Light.',
  habits: {
    easy: 'Names the animal just played, and forgets function cards.',
    medium: 'A skipped number is usually a bluff.',
    hard: 'Honest with cards from the hand; bluffs from the deck.',
    master: 'Mixes the bluffs, and remembers yours.',
  },
});
