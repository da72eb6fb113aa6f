import { catalogue } from '../../../../text/catalogue.ts';

export const zooLessonText = catalogue('zooLessonText', {
  open: 'Boast about the hidden pile, but don’t get caught: put in 2 lions, and claim 1 lion.',
  raise: 'Each claim must be higher, and a wild is any animal: play it and claim 4 lions.',
  deck: 'Lose a call and you take the pile; the fewest cards win. Now play the deck’s top card.',
  claim: 'Only you saw those rabbits, and a greater count beats any animal: claim 3 rabbits.',
  call: 'Eight elephants in three cards, one of them your rabbits? Call!',
  bluff: 'Now bluff, with no card: a bigger animal beats the same count, so claim 1 elephant.',
  last: 'You got away with it! Hold or point at “All same” to learn it. The game ends at 30 cards.',
});
