import { catalogue } from '../../../../text/catalogue.ts';

export const abraAboutText = catalogue('abraAboutText', {
  title: 'Abra Chadabra',
  pitch: 'Summon rabbits, dodge black cats, push your luck.',
  credit: 'Abra Chadabra is by Guillaume Labrousse.',
  habits: {
    easy: 'Easy bots chase big rabbits, and are too proud for the smallest diploma.',
    medium: 'One cat from failing, medium bots grab any diploma.',
    hard: 'Hard bots count every card, but never look at the scores.',
    master: 'Masters play the race to 22, not the points.',
  },
});
