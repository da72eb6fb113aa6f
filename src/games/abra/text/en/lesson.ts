import { catalogue } from '../../../../text/catalogue.ts';

export const abraLessonText = catalogue('abraLessonText', {
  first: 'Summon rabbits until they match a diploma exactly: draw from the yellow pile.',
  second: 'The strip under a pile counts what is left in it; you need more rabbits, so try red.',
  cat: 'If you pass, that cat scores 1 and the feather from its book 3; draw red again.',
  potion: 'A third cat fails you, as Pip just found; to pick your card, use the potion on yellow.',
  keep: 'A potion shows you two cards: keep the rabbits.',
  decline: 'You could take diploma 4 now, but a bigger one scores more: decline it.',
  risk: 'More than 8 rabbits fails too, and each pile shows your risk: dare the blue one.',
  take: 'Six rabbits, so take the 6 and bank your points.',
  last: 'Reaching 22 ends the game; hold or point at any card to learn it, and play on.',
});
