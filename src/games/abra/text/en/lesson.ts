import { catalogue } from '../../../../text/catalogue.ts';

export const abraLessonText = catalogue('abraLessonText', {
  first: 'Draw from the yellow pile to collect rabbits for a diploma.',
  second: 'A diploma needs its exact number. Red’s 3 rabbits would make 5, so draw from red.',
  cat: 'Your cat and the book’s feather score only if you pass. Draw from red again.',
  potion: 'A third cat failed Pip. Use your potion on yellow to choose from two cards.',
  keep: 'Keep the card with the rabbits.',
  decline: 'Decline diploma 4, because a bigger one scores more.',
  risk: 'One blue card has two cats, which would fail you. Take that risk and draw from blue.',
  take: 'More than 8 rabbits would fail you, so take diploma 6 and bank your points.',
  last: 'Play on until someone has 22 points.',
});
