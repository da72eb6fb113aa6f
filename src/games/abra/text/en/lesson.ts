import { catalogue } from '../../../../text/catalogue.ts';

export const abraLessonText = catalogue('abraLessonText', {
  first: 'Draw from the yellow pile to collect rabbits for a diploma.',
  second: 'A diploma needs its exact number of rabbits, so draw from red.',
  cat: 'That cat and its book’s feather score if you pass, so draw from red again.',
  potion: 'Pip failed with a third cat, so use your potion on yellow to be safe.',
  keep: 'Keep the card with the rabbits.',
  decline: 'Decline diploma 4, because a bigger one scores more.',
  risk: 'More than 8 rabbits fails too, but take the risk and draw from blue.',
  take: 'Take diploma 6 to bank your points.',
  last: 'Play on until someone has 22 points.',
});
