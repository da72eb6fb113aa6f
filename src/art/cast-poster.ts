import type { CharacterId } from '../core/characters.ts';
import { itemAt } from '../core/lists.ts';
import { rimDrop, stageOf, tableEdge } from './backdrop.ts';
import { type Context, clipped, fill, outward, placed } from './brush.ts';
import { characterArt } from './cast/art.ts';
import type { Expression } from './cast/expressions.ts';
import { drawPieces } from './draw.ts';
import { clamp, TURN } from './maths.ts';
import type { PictureName } from './picture-names.ts';
import type { Art, Piece, Scenery, Vista } from './piece.ts';
import { type Poster, type PosterLayout, type PosterPainter, stillPoster } from './poster.ts';

type Trio<Item> = readonly [left: Item, middle: Item, right: Item];

/** Something on the table or in the air. It is measured in units, from the middle of the table's far edge. */
export interface Prop {
  /** Makes its art, `width` pixels wide. */
  readonly art: (width: number, shout?: string) => Art;
  readonly width: number;
  readonly x: number;
  readonly y: number;
  readonly angle?: number;
}

/** One picture of the little story. A prop that the act before also had stays where it is. */
interface Act {
  readonly expressions: Trio<Expression>;
  readonly props: readonly Prop[];
}

interface Story {
  readonly emblem: PictureName;
  readonly pictures: readonly PictureName[];
  readonly scenery: (vista: Vista) => Scenery;
  readonly hour: number;
  /** Of the rays behind the cast, as `#rrggbb`. */
  readonly glow: string;
  readonly faces: Trio<CharacterId>;
  /** What those at the sides hold. */
  readonly hand?: () => readonly Art[];
  /** The first is the still picture. */
  readonly acts: readonly Act[];
}

/** Three of the cast act out a game's best moment. */
export interface CastPoster extends Poster {
  /** The small picture that stands for the game. */
  readonly emblem: PictureName;
  /** The same place with nobody in it. The table's edge is at the layout's `bottom`. */
  readonly empty: Poster;
  /** Likewise, in the evening's light if the place has one. */
  readonly emptyAtDusk: Poster;
}

/** The room that the cast needs, in units: across, above the table's edge, and on the table. */
const ROOM = { width: 630, above: 322, below: 62 };
/** The rig points only to the right, so whoever sits there is mirrored. */
const CHAIRS = [
  { x: -208, width: 236, mirror: 1 },
  { x: 0, width: 300, mirror: 1 },
  { x: 208, width: 236, mirror: -1 },
] as const;
/** A moment at which nothing that drifts across the sky seems to sit on someone's head. */
const SCENERY_CLOCK = 85;
const DUSK_HOUR = 0.25;
const MOST_SPREAD = 1.25;
const ACT_SECONDS = 2;
const SETTLING_SECONDS = 0.45;

/** Swings from 1 to rest at 0, as `share` runs from 0 to 1. */
const wobble = (share: number) => Math.cos(share * TURN * 1.25) * (1 - share) ** 2;

/** Scales a piece about its foot. */
const stretched = (piece: Piece, across: number, up: number): Piece => ({
  ...piece,
  scaleX: (piece.scaleX ?? 1) * across,
  scaleY: up,
  y: piece.y + (piece.art.height * (1 - up)) / 2,
});

const beyondTable = (context: Context, vista: Vista, paint: () => void) =>
  clipped(context, `${tableEdge(stageOf(vista))}V0H-9Z`, paint);

/** The scenery with rays behind the cast, as one picture. */
function backdropOf({ scenery, hour, glow }: Story, vista: Vista, unit: number): Piece {
  const { width, height, horizon } = vista;
  const paint: Art['paint'] = (context) => {
    drawPieces(context, scenery(vista)(SCENERY_CLOCK, hour));
    beyondTable(context, vista, () => {
      const light = outward(context, 0, 0, 1, [`${glow}b0`, `${glow}48`, `${glow}00`]);
      for (let angle = 0; angle < 360; angle += 20)
        placed(
          context,
          width / 2,
          horizon - 130 * unit,
          400 * unit,
          () => fill(context, 'M0 0L-.1-1H.1Z', light),
          angle,
        );
    });
  };
  return { id: 'backdrop', art: { key: 'backdrop', width, height, paint }, x: width / 2, y: height / 2 };
}

function painterOf(story: Story, { width, height, top, bottom, shout }: PosterLayout): PosterPainter {
  const unit = Math.max(0.01, Math.min(width / ROOM.width, (bottom - top) / (ROOM.above + ROOM.below)));
  const vista = { width, height, horizon: bottom - ROOM.below * unit };
  const spread = clamp(width / (ROOM.width * unit), 1, MOST_SPREAD);
  const backdrop = backdropOf(story, vista, unit);
  const cards = story.hand?.();

  const seated = (expression: Expression, index: number): Piece => {
    const [chair, face] = [itemAt(CHAIRS, index), itemAt(story.faces, index)];
    const size = chair.width * unit;
    const art = characterArt(face, size, chair.x === 0 ? { expression } : { expression, towards: 1, cards });
    const x = width / 2 + chair.x * unit * spread;
    const y = vista.horizon + rimDrop(width, x) - art.height / 2 + size * 0.025;
    // It lands between pixels, which would blur a picture of the screen's own resolution.
    return { id: face, art: { ...art, bleed: Math.ceil(size / 8), minRatio: 2 }, x, y, scaleX: chair.mirror };
  };
  const laid = (prop: Prop): Piece => ({
    id: 'prop',
    art: { ...prop.art(prop.width * unit, shout), minRatio: 2 },
    x: width / 2 + prop.x * unit,
    y: vista.horizon + prop.y * unit,
    angle: prop.angle,
  });
  const acts = story.acts.map(({ expressions, props }, index) => {
    const before = story.acts.at(index - 1)?.props ?? [];
    return {
      cast: expressions.map(seated),
      props: props.map((prop) => ({ piece: laid(prop), isNew: !before.includes(prop) })),
    };
  });

  return (context, seconds) => {
    const { cast, props } = itemAt(acts, Math.floor(seconds / ACT_SECONDS) % acts.length);
    const swing = seconds < ACT_SECONDS ? 0 : wobble(Math.min(1, (seconds % ACT_SECONDS) / SETTLING_SECONDS));
    const bobbing = cast.map((piece) => stretched(piece, 1 + swing * 0.06, 1 - swing * 0.1));
    drawPieces(context, [backdrop]);
    beyondTable(context, vista, () => drawPieces(context, bobbing));
    drawPieces(
      context,
      props.map(({ piece, isNew }) => (isNew ? stretched(piece, 1 - swing * 0.7, 1 - swing * 0.9) : piece)),
    );
  };
}

export function castPoster(story: Story): CastPoster {
  const { emblem, pictures, faces, scenery, hour, acts } = story;
  const emptyAt = (time: number) =>
    stillPoster(pictures, ({ width, height, bottom }) =>
      scenery({ width, height, horizon: bottom })(SCENERY_CLOCK, time),
    );
  return {
    emblem,
    pictures,
    faces,
    acts: { count: acts.length, seconds: ACT_SECONDS, settlingSeconds: SETTLING_SECONDS },
    painter: (layout) => painterOf(story, layout),
    empty: emptyAt(hour),
    emptyAtDusk: emptyAt(DUSK_HOUR),
  };
}

/** A prop's art, painted round its centre in a box 100 wide and `height` high. */
export const propArt =
  (height: number, paint: Art['paint']) =>
  (width: number): Art => ({
    key: 'prop',
    width,
    height: (width * height) / 100,
    bleed: Math.ceil(width / 3),
    paint: (context) => placed(context, width / 2, (width * height) / 200, width / 100, () => paint(context)),
  });
