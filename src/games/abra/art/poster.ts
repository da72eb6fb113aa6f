import { clipped, fill, INK, oval, stroke } from '../../../art/brush.ts';
import { castPoster, type Prop, propArt } from '../../../art/cast-poster.ts';
import { drawPicture, pictureArt } from '../../../art/pictures.ts';
import { cardFace } from './cards.ts';
import { school } from './school.ts';

/** Whoever has come out of the hat, cut off at its lip and holding on to the brim. */
const outOfHat = (animal: 'cat' | 'rabbit', size: number, fur: string): Prop => ({
  art: propArt(100, (context) => {
    clipped(context, 'M-80-90H80V40H34A34 10 0 0 1-34 40H-80Z', () =>
      drawPicture(context, animal, 0, 54 - size * 0.44, size),
    );
    for (const paw of [oval(-24, 48, 11, 8), oval(24, 48, 11, 8)]) {
      fill(context, paw, fur);
      stroke(context, paw, INK, 3);
    }
  }),
  width: 106,
  x: 0,
  y: -70,
});

const TABLE: readonly Prop[] = [
  { art: (width) => cardFace('rabbit2', 'yellow', width), width: 62, x: -128, y: 14, angle: -13 },
  { art: (width) => cardFace('potion', 'red', width), width: 62, x: 128, y: 14, angle: 12 },
  { art: (width) => pictureArt('hat', width), width: 128, x: 0, y: 2 },
];

/** One draw too many brings a cat. The next try brings a rabbit. */
export const abraPoster = castPoster({
  emblem: 'hat',
  pictures: ['rabbit', 'hat', 'cat', 'potion'],
  scenery: school,
  hour: 0.5,
  glow: '#c9a6ff',
  faces: ['owl', 'frog', 'hamster'],
  acts: [
    { expressions: ['gloating', 'caught', 'worried'], props: [...TABLE, outOfHat('cat', 100, '#3a3050')] },
    { expressions: ['suspicious', 'thinking', 'calm'], props: TABLE },
    { expressions: ['caught', 'cheering', 'glad'], props: [...TABLE, outOfHat('rabbit', 104, '#fff')] },
    { expressions: ['thinking', 'sly', 'worried'], props: TABLE },
  ],
});
