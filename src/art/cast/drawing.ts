import type { MouthShape } from './expressions.ts';
import type { Pen } from './pen.ts';

type Part = (pen: Pen) => void;

export interface Eyes {
  /** The centre and the radii of the eye on the right. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly pupil: number;
  readonly lid: string;
  readonly iris?: string;
  /** How far the lids hang at rest, as a share of the eye. */
  readonly droop?: number;
  /** The colour of a closed eye's line, where ink would not show. */
  readonly closed?: string;
  readonly hasLashes?: boolean;
}

export interface Brows {
  readonly y: number;
  readonly colour: string;
  readonly length: number;
  readonly thickness: number | 'bushy';
}

export interface Mouth {
  readonly y: number;
  /** Scales the shared mouth shapes. */
  readonly width: number;
  readonly height?: number;
  /** Its own way of smiling, at rest. */
  readonly smile?: MouthShape;
  readonly teeth?: 'flat' | 'fangs' | 'buck' | 'saw';
  /** The colour of a beak's lower half. The upper half is drawn as the nose. */
  readonly beak?: string;
}

export interface Arms {
  readonly sleeve: string;
  readonly cuff?: string;
  readonly skin: string;
  readonly pads?: string;
  readonly kind: 'paw' | 'hand' | 'frog' | 'flipper';
  /** How far each shoulder is from the middle. */
  readonly shoulder: number;
  readonly thickness: number;
}

/**
 * One character. The rig adds the eyes, brows, mouth, arms and paws, so that every character has every expression.
 * All parts share one space: the origin is the middle of the head, a head is about 150 wide, and y runs down.
 * The parts are listed back to front.
 */
export interface Drawing {
  readonly eyes: Eyes;
  readonly brows: Brows;
  readonly mouth: Mouth;
  readonly arms: Arms;
  /** A tail, wings or a cape. */
  readonly back?: Part;
  readonly body: Part;
  /** Lies over the shoulders: a scarf or a necklace. */
  readonly collar?: Part;
  readonly head: Part;
  /** It flies off in a fright. */
  readonly hat?: Part;
  /** Lies over the eyes and the mouth: a nose, a beak or glasses. */
  readonly nose?: Part;
}
