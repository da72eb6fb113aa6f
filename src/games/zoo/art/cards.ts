import { BACK_PATTERNS, motifs } from '../../../art/back-patterns.ts';
import {
  box,
  type Context,
  CREAM,
  darker,
  downward,
  fill,
  GOLD,
  INK,
  oval,
  placed,
  SMALLEST_TEXT,
  STAR,
  shadowed,
  stamp,
  stroke,
  write,
} from '../../../art/brush.ts';
import { cardArt, cornerIndex, cornerTab, figure, figures, sunburst, TINY_CARD, tinyFace } from '../../../art/card.ts';
import { chosenBack } from '../../../art/card-backs.ts';
import { drawPicture } from '../../../art/pictures.ts';
import type { Art } from '../../../art/piece.ts';
import type { ZooCard } from '../engine/cards.ts';
import { ban, unifyCount, unifySpecies } from './symbols.ts';

/** From the smallest to the biggest, in the colours of the printed game. */
const ANIMALS = [
  { name: 'mouse', ground: '#ea4450' },
  { name: 'rabbit', ground: '#8a4fdc' },
  { name: 'fox', ground: '#2fae62' },
  { name: 'lion', ground: '#2f86ee' },
  { name: 'elephant', ground: '#fb8c1e' },
] as const;

const WILD = { name: 'wild', ground: '#262074' } as const;

const SPECIALS = {
  'unify-count': { symbol: unifyCount, ground: '#127f8c' },
  'unify-species': { symbol: unifySpecies, ground: '#b82f80' },
  ban: { symbol: ban, ground: '#3a3a4c' },
};

const RAINBOW = ANIMALS.map(({ ground }) => ground);
const LEAF = 'M0 0Q-.42-.55 0-1Q.42-.55 0 0Z';
/** Captions are too small to read on narrower cards. */
export const CAPTIONED_CARD = 54;
/** On a card that is 100 wide. */
const CAPTION_SIZE = 18;

function fronds(context: Context, x: number, y: number, size: number, colour: string, angle: number): void {
  for (const spread of [-64, -32, 0, 32, 64])
    stamp(context, LEAF, x, y, size - Math.abs(spread) / 8, colour, angle + spread);
}

function caption(context: Context, label: string, width: number): void {
  if (width < CAPTIONED_CARD) return;
  fill(context, box(0, 111, 100, 30), '#140a28b3');
  write(context, label, 50, 123, {
    size: Math.max(CAPTION_SIZE, (100 * SMALLEST_TEXT) / width),
    colour: '#fff',
    maxWidth: 86,
  });
}

function animalScene(context: Context, ground: string, rank: number): void {
  sunburst(context, 52, 78);
  fronds(context, 97, 3, 30, `${darker(ground, 0.5)}66`, 225);
  fronds(context, 6, 126, 30, darker(ground, 0.38), 25);
  fronds(context, 94, 126, 30, darker(ground, 0.38), -25);
  fill(context, 'M0 140V124Q50 114 100 124V140Z', darker(ground, 0.55));
  for (let pip = 0; pip < ANIMALS.length; pip++)
    fill(context, oval(30 + pip * 10, 128, 2 + pip * 0.4), pip < rank ? CREAM : '#ffffff30');
}

function wildScene(context: Context): void {
  sunburst(context, 52, 72);
  for (const [band, colour] of RAINBOW.entries()) stroke(context, oval(50, 128, 68 - band * 5.5), colour, 5.6);
}

interface FaceStyle {
  /** For a card that is read from afar. Where its writing would be smaller, it shows only what counts. */
  readonly smallestText?: number | undefined;
  /** An animal that a house rule makes wild stands under the wilds' rainbow. */
  readonly isMadeWild?: boolean;
}

export function cardFace(card: ZooCard, width: number, label: string, style: FaceStyle = {}): Art {
  const { smallestText = 0, isMadeWild = false } = style;
  const isTiny = width < TINY_CARD || (width * CAPTION_SIZE) / 100 < smallestText;
  const key = `zoo:${card}:${isTiny ? 'tiny' : label}${isMadeWild ? ':wild' : ''}`;
  if (card === 'unify-count' || card === 'unify-species' || card === 'ban') {
    const { symbol, ground } = SPECIALS[card];
    return cardArt(key, width, { rim: '#c9d2e8', ground }, (context) => {
      sunburst(context, 50, 70);
      shadowed(context, '#140a2899', 5, 3, () => fill(context, oval(50, 70, isTiny ? 42 : 35), CREAM));
      placed(context, 50, 70, isTiny ? 0.84 : 0.7, () => symbol(context));
      if (isTiny) return;
      caption(context, label, width);
      cornerTab(context, 1);
      placed(context, 18, 18, 0.24, () => symbol(context));
    });
  }

  const count = Number(card.slice(-1));
  const rank = ANIMALS.findIndex(({ name }) => card.startsWith(name));
  const { name, ground } = ANIMALS[rank] ?? WILD;
  return cardArt(key, width, { rim: CREAM, ground: isMadeWild ? WILD.ground : ground }, (context) => {
    if (isTiny) {
      if (isMadeWild) placed(context, 0, -22, 1, () => wildScene(context));
      return tinyFace(context, count, name);
    }
    if (name === 'wild' || isMadeWild) {
      wildScene(context);
      placed(context, 3, -4, 0.95, () => figures(context, name, count));
      caption(context, label, width);
    } else {
      animalScene(context, ground, rank + 1);
      figures(context, name, count);
    }
    cornerIndex(context, [count, name]);
  });
}

/** Tiger stripes, then leaves in two corners. The half turn makes the back the same either way up. */
function jungle(context: Context): void {
  const half = () => {
    for (let y = -66; y < 70; y += 19) fill(context, `M-50 ${y}q22-7 46 8q-24-4-46 3Z`, '#8a3d126b');
    fronds(context, -47, -67, 44, '#14603c', 135);
    fronds(context, -47, -67, 32, '#35a85e', 135);
  };
  for (const angle of [0, 180]) placed(context, 50, 70, 1, half, angle);
}

export function cardBack(width: number, chosen = chosenBack.get()): Art {
  const back = BACK_PATTERNS[chosen];
  return cardArt(`zoo:back:${chosen}`, width, back ?? { rim: CREAM, ground: '#f5a623' }, (context) => {
    if (back) motifs(context, back);
    else jungle(context);
    stroke(context, box(9, 9, 82, 122, 4), `${CREAM}b3`, 1);
    shadowed(context, '#3a1505b3', 6, 2, () => fill(context, oval(50, 70, 30), CREAM));
    fill(context, oval(50, 70, 27), downward(context, 43, 97, ['#2f9e5c', '#0f5234']));
    figure(context, 'paw', 50, 69, 38);
  });
}

/** The start-player card: a zoo ticket, in a square box. */
export function starterArt(size: number): Art {
  const ticket = 'M-46-29H46V-9A9 9 0 0 0 46 9V29H-46V9A9 9 0 0 0-46-9Z';
  return {
    key: 'zoo:starter',
    width: size,
    height: size,
    bleed: Math.ceil(size * 0.12),
    paint: (context) =>
      placed(
        context,
        size / 2,
        size / 2,
        size / 100,
        () => {
          shadowed(context, '#0502108c', 7, 3, () => stroke(context, ticket, CREAM, 7));
          fill(context, ticket, downward(context, -29, 29, ['#ff6a5c', '#d42a3c']));
          drawPicture(context, 'paw', -13, 0, 42);
          stamp(context, STAR, 26, -17, 7, GOLD);
          write(context, '1', 26, 7, { size: 34, colour: '#fff', outline: `${INK}66` });
          context.setLineDash([3, 6]);
          stroke(context, 'M13-25V27', CREAM, 2);
        },
        -12,
      ),
  };
}
