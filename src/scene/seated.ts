import { keyOfCards, type Stance } from '../art/cast/art.ts';
import { type Expression, lookOf } from '../art/cast/expressions.ts';
import { characterParts, type Part } from '../art/cast/parts.ts';
import { type Light, NECK } from '../art/cast/rig.ts';
import { TURN } from '../art/maths.ts';
import type { Piece } from '../art/piece.ts';
import type { CharacterId } from '../core/characters.ts';
import { itemAt } from '../core/lists.ts';
import { centreOf } from './geometry.ts';
import type { SeatBox } from './layout.ts';
import { scaleIn } from './seating.ts';

/** In this time, a posture goes about two thirds of the way to a new one. */
const EASING_MS = 70;
const BOUNCE_MS = 420;

/** The numbers that change smoothly when an expression changes. */
const POSTURE_KEYS = ['tilt', 'drop', 'growth'] as const;
type Posture = Record<(typeof POSTURE_KEYS)[number], number>;

export interface Seating {
  readonly box: SeatBox;
  readonly stance: Required<Stance>;
  readonly leans: boolean;
  /** The light that the stance's own is giving way to, or the same one. */
  readonly nextLight: Light;
}

export const partsIn = (box: SeatBox, face: CharacterId, stance: Required<Stance>) =>
  characterParts(face, scaleIn(box), stance, box.figure?.rim ?? null);

/** One character in its seat, easing from one expression to the next. */
export class Seated {
  private readonly id: string;
  private readonly face: CharacterId;
  private readonly posture: Posture = { tilt: 0, drop: 0, growth: 1 };
  private target: Posture = this.posture;
  private box: SeatBox | null = null;
  private parts: readonly Part[] = [];
  private nextParts: readonly Part[] = [];
  private key = '';
  private bounceLeft = 0;
  /** Kept until the character next moves. */
  private placed: Piece[] | null = null;

  constructor(id: string, face: CharacterId) {
    this.id = id;
    this.face = face;
  }

  get isMoving(): boolean {
    const { posture, target } = this;
    return this.bounceLeft > 0 || POSTURE_KEYS.some((key) => posture[key] !== target[key]);
  }

  /** Says whether anything has changed. */
  seat({ box, stance, leans, nextLight }: Seating): boolean {
    const { head, figure } = box;
    const { expression, towards, cards, light } = stance;
    const key = [
      head.x,
      head.y,
      head.width,
      figure?.rim.level,
      expression,
      towards,
      keyOfCards(cards),
      light.wash,
      nextLight.wash,
      leans,
    ].join();
    if (key === this.key) return false;
    this.key = key;
    this.box = box;
    this.placed = null;
    this.parts = partsIn(box, this.face, stance);
    this.nextParts = nextLight === light ? [] : partsIn(box, this.face, { ...stance, light: nextLight });
    const growth = leans && figure ? figure.growth : 1;
    this.target = { ...postureOf(expression, towards, box), growth };
    return true;
  }

  bounce(): void {
    this.bounceLeft = BOUNCE_MS;
  }

  advance(milliseconds: number): void {
    const { posture, target } = this;
    const gapIn = (key: keyof Posture) => Math.abs(target[key] - posture[key]);
    const gap = gapIn('tilt') + gapIn('drop') + 40 * gapIn('growth');
    const share = 1 - Math.exp(-milliseconds / EASING_MS);
    if (gap * (1 - share) < 0.1) Object.assign(posture, target);
    else for (const key of POSTURE_KEYS) posture[key] += (target[key] - posture[key]) * share;
    this.bounceLeft = Math.max(0, this.bounceLeft - milliseconds);
    this.placed = null;
  }

  /** While the light changes, each part has its twin in the next light over it, with that alpha. */
  pieces(share: number): Piece[] {
    this.placed ??= this.arrange();
    if (this.nextParts.length === 0) return this.placed;
    return this.placed.flatMap((piece, index) => [
      piece,
      { ...piece, id: `${piece.id}:next`, art: itemAt(this.nextParts, index).art, alpha: share },
    ]);
  }

  private arrange(): Piece[] {
    if (!this.box) return [];
    const { tilt, drop, growth } = this.posture;
    const left = this.bounceLeft / BOUNCE_MS;
    const stretch = 1 + 0.13 * left * Math.sin((1 - left) * 1.5 * TURN);
    const [scaleX, scaleY] = [growth / Math.sqrt(stretch), growth * stretch];
    // The body grows from the rim, so that it stays behind the table.
    const unit = scaleIn(this.box);
    const base = this.box.figure?.rim.level ?? NECK;
    const { x, y } = centreOf(this.box.head);
    const levelOf = (level: number) => y + (base + (level - base) * scaleY) * unit;
    const radians = (tilt / 360) * TURN;
    return this.parts.map(({ name, art, y: level }) => {
      const id = `${this.id}:${name}`;
      if (name === 'body' || name === 'hands') return { id, art, x, y: levelOf(level), scaleX, scaleY, angle: 0 };
      const reach = (NECK - level) * scaleY * unit;
      const [headX, headY] = [x + Math.sin(radians) * reach, levelOf(NECK + drop) - Math.cos(radians) * reach];
      return { id, art, x: headX, y: headY, scaleX, scaleY, angle: tilt };
    });
  }
}

function postureOf(expression: Expression, towards: number, { figure }: SeatBox) {
  const { tilt, drop = 0, gaze } = lookOf(expression);
  return { tilt: tilt + (gaze ? 0 : towards * 3), drop: figure ? drop : 0 };
}
