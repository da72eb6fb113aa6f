import { catalogue } from '../../../../text/catalogue.ts';

export const zooRulesText = catalogue('zooRulesText', {
  goal: {
    title: 'Boast about the pile',
    lines: [
      'Everyone holds five cards. Players add cards to a face-down pile, and claim how many of one animal the whole pile shows.',
      'The opener adds a card and claims 1 of any animal. After that, on your turn: add a card from your hand or the top of the deck and claim higher, claim higher without a card, or call.',
    ],
  },
  order: {
    title: 'What counts as higher',
    lines: [
      'More of any animal, or as many of a bigger one. 4 mice beat 3 lions, and so do 3 elephants. You may jump.',
    ],
  },
  call: {
    title: 'A call',
    lines: [
      'The pile is turned over and the claimed animal is counted. If there are fewer than claimed, the claimer takes the whole pile as penalty cards. Otherwise the caller does.',
      'Hands refill to five, and the next seat opens.',
    ],
  },
  cards: {
    title: 'Cards that change the count',
    lines: ['The two function cards combine, and a second copy adds nothing.'],
  },
  end: {
    title: 'The end',
    lines: [
      'The game ends when someone has 30 penalty cards, or the deck cannot refill the hands. The fewest penalty cards win, and ties share the win.',
    ],
  },
  rulings: [
    'Everyone sees whether a card came from a hand or the deck, and a called pile shows who played each card.',
    'You may remember what calls revealed, but until the game is over the log keeps only the claim, the count and the loser.',
    'The highest claim is 168 elephants. After it, only a call is left.',
    'A round goes on with an empty deck or an empty hand, with the actions that remain.',
    'The game ends when the deck holds fewer cards than all hands need. A deck that the refill exactly empties does not end it.',
    'The top seat of the set-up opens the first round.',
  ],
  credit: 'Bluff in Zoo was designed by Bono Light and published by Swan Panasia. This implementation is unofficial.',
});
