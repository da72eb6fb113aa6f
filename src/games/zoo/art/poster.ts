import { box, CREAM, fill, INK, stroke, write } from '../../../art/brush.ts';
import { castPoster, type Prop, propArt } from '../../../art/cast-poster.ts';
import { TURN, times } from '../../../art/maths.ts';
import { drawPicture } from '../../../art/pictures.ts';
import { cardBack, cardFace } from './cards.ts';
import { park } from './park.ts';

const BOAST: Prop = {
  art: propArt(58, (context) => {
    const parts = [box(-50, -29, 100, 58, 26), 'M14 26L42 44L36 20Z'];
    for (const part of parts) stroke(context, part, INK, 6);
    for (const part of parts) fill(context, part, CREAM);
    write(context, '9', -25, 0, { size: 42, colour: INK });
    drawPicture(context, 'elephant', 16, 0, 48);
  }),
  width: 132,
  x: -190,
  y: -272,
  angle: -6,
};

const SPIKES = 22;
const BURST = `M${times(SPIKES, (index) => {
  const [angle, reach] = [(index / SPIKES) * TURN, index % 2 ? 0.8 : 1];
  return `${Math.cos(angle) * 50 * reach} ${Math.sin(angle) * 34 * reach}`;
}).join('L')}Z`;

const CALL: Prop = {
  art: (width, shout = '?!') =>
    propArt(80, (context) => {
      const parts = [BURST, 'M-8 22L2 47L14 22Z'];
      for (const part of parts) stroke(context, part, INK, 11);
      for (const part of parts) stroke(context, part, CREAM, 5);
      for (const part of parts) fill(context, part, '#e02b3f');
      write(context, shout, 0, 0, { size: 40, maxWidth: 72, colour: '#fff', outline: '#84121d' });
    })(width),
  width: 136,
  x: 196,
  y: -278,
  angle: 8,
};

/** The three cards of the pile, each made by `art`. */
const pile = (art: Prop['art']): Prop[] =>
  [-1, 0, 1].map((side) => ({ art, width: 62, x: side * 48, y: 10 + Math.abs(side) * 5, angle: side * 13 }));

const FACE_DOWN = pile((width) => cardBack(width));
const MICE = pile((width) => cardFace('mouse1', width, ''));

/** A boast of nine elephants is called, and the pile holds only mice. */
export const zooPoster = castPoster({
  emblem: 'lion',
  pictures: ['elephant', 'mouse', 'paw'],
  scenery: park,
  hour: 0,
  glow: '#fff6c8',
  faces: ['panda', 'raccoon', 'tiger'],
  hand: () => Array(4).fill(cardBack(60)),
  acts: [
    {
      expressions: ['suspicious', 'boasting', 'accusing'],
      props: [...FACE_DOWN.slice(0, 2), ...MICE.slice(2), BOAST, CALL],
    },
    { expressions: ['glad', 'caught', 'gloating'], props: MICE },
    { expressions: ['calm', 'sly', 'thinking'], props: FACE_DOWN },
    { expressions: ['worried', 'boasting', 'suspicious'], props: [...FACE_DOWN, BOAST] },
  ],
});
