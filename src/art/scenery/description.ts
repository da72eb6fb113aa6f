import type { Stage } from '../backdrop.ts';
import type { Context } from '../brush.ts';
import type { Piece } from '../piece.ts';
import type { Light } from './light.ts';
import type { Prop, Sprite } from './prop.ts';

/** All that stands behind and under a table. Lengths are in units of scenery, and `sceneryOf` paints it. */
export interface Backdrop {
  readonly name: string;
  /** Evenly spaced round the day, from noon. */
  readonly lights: readonly Light[];
  /** Under water, or under a roof with no windows: there is no sun, moon or star, and the lights' sky is only a colour. */
  readonly isCovered?: boolean;
  readonly drifters: readonly Drifter[];
  /** From far to near. */
  readonly layers: readonly Layer[];
  readonly table: Table;
}

/** Something that crosses the sky from the left once in `seconds`, having begun `start` of the way over. */
export interface Drifter {
  readonly sprite: Sprite;
  readonly seconds: number;
  readonly start: number;
  /** From 0 at the top of the screen to 1 at the table. */
  readonly level: number;
  readonly scale?: number;
}

/** A strip of land and what stands on it. It is painted in the order of its fields. */
export interface Layer {
  /** From 0 at the table to 1, where all is haze. Far things have thinner, paler lines. */
  readonly distance: number;
  readonly wall?: Wall;
  readonly ground?: Ground;
  readonly rows?: readonly Row[];
  readonly left?: readonly Spot[];
  readonly right?: readonly Spot[];
}

/** Paints anywhere between the top of the screen and the table. `art/places/wall.ts` makes these. */
export type Wall = (context: Context, stage: Stage, light: Light, distance: number) => void;

/** Rolling hills, about `rise` above the table's edge and `length` from one top to the next. */
export interface Ground {
  readonly colour: string;
  readonly rise: number;
  readonly length: number;
}

/** One prop again and again across the screen, on the crest of the ground. */
export interface Row {
  readonly prop: Prop;
  readonly every: number;
  readonly scale?: number;
  /** How much they stray from their places and their size, from 0 to 1. */
  readonly variety?: number;
}

/** A prop, `inset` from its side of the screen and `rise` above the table's edge. A narrow screen leaves it out. */
export type Spot = readonly [prop: Prop, inset: number, rise: number, scale?: number];

export interface Table {
  /** From its lit centre to its corners. */
  readonly cloth: readonly string[];
  /** How much of its own colour the cloth keeps whatever the light, from 0 to 1. */
  readonly fastness?: number;
  readonly rim: string;
  /** What is printed on the cloth. */
  motif(stage: Stage): readonly Piece[];
}
