import { catalogue } from '../../../../text/catalogue.ts';

export const zooLessonText = catalogue('zooLessonText', {
  open: 'A claim says the pile has at least that many. Add your 2 lions, and open with 1 lion.',
  raise: 'A wild counts as any animal, so add it and raise the claim to 4 lions.',
  deck: 'You may play the deck’s top card in place of your own, so try that now.',
  claim: 'A higher number beats any animal, so claim 3 rabbits.',
  call: 'Your rabbits and two other cards cannot make 8 elephants, so call the bluff.',
  bluff: 'A bigger animal beats the same number, so bluff 1 elephant with no card.',
  last: 'Play on. The fewest penalty cards win, once someone has 30 or the deck runs low.',
});
