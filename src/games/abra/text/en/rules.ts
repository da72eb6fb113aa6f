import { catalogue } from '../../../../text/catalogue.ts';

export const abraRulesText = catalogue('abraRulesText', {
  goal: {
    title: 'Summon just enough rabbits',
    lines: [
      'On your turn, draw one card from any pile. When your rabbits exactly match a diploma on the table, take it and your exam is over, or decline and try for a bigger one.',
      'Day and night exams alternate. By day the diplomas are 4, 5, 6, 7 and 8; by night 3, 5, 7, 9 and 11.',
    ],
  },
  failing: {
    title: 'Two ways to fail',
    lines: [
      'A third black cat fails you, and so do more rabbits than the biggest diploma left. A failed exam scores nothing.',
    ],
  },
  cards: { title: 'The cards', lines: [] as string[] },
  piles: {
    title: 'What the piles hold',
    lines: ['Each pile starts with twelve cards. The table keeps count, and shows your risk under each pile.'],
  },
  scoring: {
    title: 'Scoring',
    lines: [
      'When everyone has passed or failed, a graduate scores the diploma, 1 for each cat and 3 for the feather.',
      'The game ends after an exam that leaves someone with 22 or more. The highest score wins.',
    ],
  },
  rulings: [
    'Taking a diploma ends only your exam. The others play on, even one left alone, and nobody may leave without a diploma.',
    'There is one diploma of each value. When one is taken, anyone with more rabbits than the biggest one left fails at once.',
    'The feather can be stolen from a graduate. A cat with a grimoire takes it even as it fails you, and a failed player’s feather returns to the middle.',
    'Wool works whether it came before or after the cats, and two balls give room for two. It cannot undo a failure.',
    'You may hold several potions and spend one a turn, on a pile of two cards or more. Others see the card you keep, but not whether it was first or second.',
    'Every exam starts afresh: piles are shuffled, and no feather or potion carries over. There is no limit on exams.',
    'The seats take turns to open an exam. Equal top scores share the win.',
  ],
  credit: 'Abra Chadabra was designed by Guillaume Labrousse. This implementation is unofficial.',
});
