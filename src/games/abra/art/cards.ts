import { BACK_PATTERNS, motifs } from '../../../art/back-patterns.ts';
import {
  box,
  type Context,
  CREAM,
  darker,
  downward,
  fill,
  GLINT,
  GOLD,
  lighter,
  outward,
  oval,
  STAR,
  shadowed,
  stamp,
  stroke,
} from '../../../art/brush.ts';
import { cardArt, cornerIndex, figure, figures, sunburst, TINY_CARD, tinyFace } from '../../../art/card.ts';
import { chosenBack } from '../../../art/card-backs.ts';
import { fraction, scatter } from '../../../art/maths.ts';
import type { PictureName } from '../../../art/pictures.ts';
import type { Art } from '../../../art/piece.ts';
import type { AbraCard, Pile } from '../engine/cards.ts';
import { peepOut } from './desk.ts';

export const PILE_COLOURS: Record<Pile, string> = {
  green: '#2fb568',
  yellow: '#f5b91e',
  red: '#ea4450',
  blue: '#3b8cf0',
};

const PILE_SHADES: Record<Pile, string> = { green: '#0d5c3a', yellow: '#85430a', red: '#821230', blue: '#16378f' };

/** A leaf, a star, a heart and a moon tell the piles apart without colour. */
const PILE_SYMBOLS: Record<Pile, string> = {
  green: 'M.85-.9C1 .3.4 1-.5.7L-.8 1L-.95.85L.2-.3L-.7.45C-1-.4-.3-.9.85-.9Z',
  yellow: STAR,
  red: 'M0 .9C-1.6-.2-.7-1.4 0-.5C.7-1.4 1.6-.2 0 .9Z',
  blue: 'M.1-.95A.95.95 0 1 0 .9.35A.78.78 0 0 1 .1-.95Z',
};

interface Face {
  readonly picture: PictureName;
  readonly ground: string;
  /** Only rabbits and cats are counted. */
  readonly count?: number;
}

const rabbits = (count: number): Face => ({ picture: 'rabbit', ground: '#4d43c4', count });
const cats = (count: number): Face => ({ picture: 'cat', ground: '#f58a2e', count });

const FACES: Record<AbraCard, Face> = {
  rabbit1: rabbits(1),
  rabbit2: rabbits(2),
  rabbit3: rabbits(3),
  rabbit4: rabbits(4),
  cat1: cats(1),
  cat2: cats(2),
  'cat-grimoire': cats(1),
  grimoire: { picture: 'grimoire', ground: '#158c94' },
  potion: { picture: 'potion', ground: '#5a2282' },
  wool: { picture: 'wool', ground: '#8fd8f2' },
};

const ROOFTOPS = 'M0 140V112L12 98L24 112V118H34V108H40V118L56 124L70 112V102L80 82L90 102V114H100V140Z';

function backdrop(context: Context, { picture }: Face): void {
  if (picture === 'cat') {
    shadowed(context, '#fff3b0', 14, 0, () => fill(context, oval(56, 66, 40), '#fff0b8'));
    fill(context, ROOFTOPS, '#7a2a3a');
    return;
  }
  sunburst(context, 52, 78);
  for (let index = 0; index < 11; index++) {
    stamp(context, GLINT, 10 + fraction(index * 0.62) * 80, 12 + index * 11.5, 2 + scatter(index, 2) * 3, '#fff3b8');
  }
}

function subject(context: Context, card: AbraCard, { picture, count }: Face): void {
  if (card === 'rabbit1') {
    figure(context, 'hat', 54, 107, 72);
    peepOut(context, 'rabbit', 54, 67, 64);
  } else if (card === 'cat-grimoire') {
    figure(context, 'cat', 62, 50, 58, 6);
    figure(context, 'grimoire', 42, 101, 56);
    figure(context, 'feather', 72, 94, 40);
  } else if (card === 'potion') {
    figure(context, 'potion', 52, 77, 96, 8);
  } else {
    figures(context, picture, count ?? 1);
    if (card === 'grimoire') figure(context, 'feather', 71, 38, 46);
  }
}

export function cardFace(card: AbraCard, pile: Pile, width: number): Art {
  const face = FACES[card];
  const rim = PILE_COLOURS[pile];
  return cardArt(`abra:${card}:${pile}`, width, { rim, ground: face.ground }, (context) => {
    if (width < TINY_CARD) {
      if (card === 'cat-grimoire') figure(context, 'grimoire', 69, 33, 52);
      if (face.count) tinyFace(context, face.count, face.picture);
      else figure(context, face.picture, 50, 70, 88);
      return;
    }
    backdrop(context, face);
    subject(context, card, face);
    const marks = face.count ? [face.count, face.picture] : [face.picture];
    cornerIndex(context, card === 'cat-grimoire' ? [...marks, 'grimoire'] : marks);
    fill(context, oval(89, 129, 13), darker(rim, 0.06));
    stamp(context, PILE_SYMBOLS[pile], 87, 127, 6, '#fff');
  });
}

/** The bottom 30% is dark and plain, to take a line of white text. */
export function pileBack(pile: Pile, width: number, chosen = chosenBack.get()): Art {
  const back = BACK_PATTERNS[chosen];
  const colour = PILE_COLOURS[pile];
  const symbol = PILE_SYMBOLS[pile];
  const deep = PILE_SHADES[pile];
  return cardArt(`abra:back:${pile}:${chosen}`, width, { rim: back?.rim ?? CREAM, ground: colour }, (context) => {
    for (let row = 0; row < 8; row++) {
      for (let x = row % 2 ? 5 : 14; x < 100; x += 18) stamp(context, symbol, x, 8 + row * 13, 4, `${deep}38`);
    }
    fill(
      context,
      oval(50, 52, 46),
      outward(context, 50, 52, 46, ['#fffbe0', `${lighter(colour, 0.6)}b3`, `${colour}00`]),
    );
    if (back) motifs(context, back);
    else sunburst(context, 50, 50);
    const hem = 'M0 140V92Q50 104 100 92V140Z';
    fill(context, hem, downward(context, 92, 140, [deep, darker(deep, 0.4)]));
    stroke(context, hem, GOLD, 1.6);
    stroke(context, box(8.5, 8.5, 83, 123, 4), `${GOLD}b3`, 0.9);
    figure(context, 'hat', 50, 64, 62);
    stamp(context, GLINT, 27, 31, 5.5, '#fff');
    stamp(context, GLINT, 73, 25, 4.5, '#fff');
    context.translate(50, 26);
    context.scale(13, 13);
    stroke(context, symbol, deep, 0.3);
    fill(context, symbol, downward(context, -1, 1, ['#fff', lighter(colour, 0.7)]));
  });
}
