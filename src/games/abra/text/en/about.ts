import { catalogue } from '../../../../text/catalogue.ts';

export const abraAboutText = catalogue('abraAboutText', {
  title: 'Abra Chadabra',
  pitch: 'Summon rabbits, dodge black cats, push your luck.',
  credit: 'Abra Chadabra is by Guillaume Labrousse.',
  habits: {
    easy: 'Chases big rabbits, and is too proud for the smallest diploma.',
    medium: 'One cat from failing, grabs any diploma.',
    hard: 'Counts every card, but never looks at the scores.',
    master: 'Plays the race to 22, not the points.',
  },
});
