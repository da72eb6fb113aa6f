import type { PictureList } from '../picture-names.ts';

const mood = (emoji: string) => ({ emoji, size: 64 });
const face = (emoji: string) => ({ emoji, size: 128 });
/** People are drawn to the waist, and a portrait wants the head. */
const person = (emoji: string) => ({ ...face(emoji), viewBox: '4 1 24 24' });

/** The pictures that more than one game uses. */
export const PICTURES = {
  rabbit: { size: 248 },
  trophy: { emoji: 'trophy', size: 192 },
  'mood-glad': mood('grinning-face-with-smiling-eyes'),
  'mood-sad': mood('crying-face'),
  'mood-shocked': mood('face-screaming-in-fear'),
  'mood-smug': mood('smirking-face'),
  'person-1': person('man-mage-light'),
  'person-2': person('woman-elf-medium-light'),
  'person-3': person('woman-mage-medium-dark'),
  'person-4': person('man-elf-medium'),
  'person-5': person('princess-medium'),
  'person-6': person('prince-medium-dark'),
  frog: face('frog'),
  hamster: face('hamster'),
  chick: face('front-facing-baby-chick'),
  pig: face('pig-face'),
  cow: face('cow-face'),
  turtle: face('turtle'),
  panda: face('panda'),
  monkey: face('monkey-face'),
  penguin: face('penguin'),
  dog: face('dog-face'),
  bear: face('bear'),
  koala: face('koala'),
  owl: face('owl'),
  wolf: face('wolf'),
  raccoon: face('raccoon'),
  tiger: face('tiger-face'),
  eagle: face('eagle'),
  shark: face('shark'),
  dragon: face('dragon-face'),
  unicorn: face('unicorn'),
  octopus: face('octopus'),
  peacock: face('peacock'),
  gorilla: face('gorilla'),
  't-rex': face('t-rex'),
} satisfies PictureList;
