import type { Expression } from '../art/cast/expressions.ts';
import type { Part } from '../art/cast/parts.ts';
import { DAYLIGHT, type Light, type Lighting, steady } from '../art/cast/rig.ts';
import type { Art, Piece } from '../art/piece.ts';
import type { CharacterId, Occasion } from '../core/characters.ts';
import { itemAt, replaceAt } from '../core/lists.ts';
import type { Seat } from '../core/rules.ts';
import { centreOf } from './geometry.ts';
import type { SeatBox } from './layout.ts';
import { partsIn, Seated } from './seated.ts';

/** How a seat's character sits at rest. It follows from what the whole table can see, and never from a hidden card. */
export interface SeatPose {
  readonly expression: Expression;
  /** The cards in hand, at any size. */
  readonly cards?: readonly Art[];
  readonly leans?: boolean;
  readonly isHidden?: boolean;
  /** A light that falls on it, and lies behind everyone. */
  readonly backlight?: Piece;
}

export interface Company {
  readonly boxes: readonly SeatBox[];
  readonly poses: readonly SeatPose[];
  /** The seat that the others look at. */
  readonly focus: Seat | null;
}

const REACTION_MS = 1300;

/** Which way a seat's character looks to see another: -1 is left, 1 right, and 0 at the viewer. */
function gazeAt(watched: SeatBox | undefined, { figure, head }: SeatBox): number {
  return watched?.figure && figure ? Math.sign(centreOf(watched.head).x - centreOf(head).x) : 0;
}

/** The head at the near edge is on a plate, out of the sky's light. */
const lightOn = ({ figure }: SeatBox, light: Light) => (figure ? light : DAYLIGHT);

/** The art of everyone who is on show in these poses, looking at each of those seats in turn. */
export function artOfPoses(
  faces: readonly CharacterId[],
  { boxes, poses }: Omit<Company, 'focus'>,
  light: Light,
  watched: readonly SeatBox[] = boxes,
): Art[] {
  return poses.flatMap(({ expression, cards = [], isHidden }, seat) => {
    const box = itemAt(boxes, seat);
    const gazes = new Set(isHidden ? [] : watched.map((other) => gazeAt(other, box)));
    return [...gazes]
      .flatMap((towards) =>
        partsIn(box, itemAt(faces, seat), { expression, towards, cards, light: lightOn(box, light) }),
      )
      .map(({ art }) => art);
  });
}

/** The characters at a table: their poses at rest, and the reactions that pass over them. Nothing waits for either. */
export class Cast {
  readonly faces: readonly CharacterId[];
  private readonly seated: readonly Seated[];
  private readonly speak: (seat: Seat, occasion: Occasion, box: SeatBox) => void;
  private readonly reactions = new Map<Seat, { readonly expression: Expression; left: number }>();
  private company: Company = { boxes: [], poses: [], focus: null };
  private lighting = steady(DAYLIGHT);
  private upcoming: Part[] = [];
  private isStale = true;

  constructor(faces: readonly CharacterId[], speak: Cast['speak'] = () => {}) {
    this.faces = faces;
    this.seated = faces.map((face, seat) => new Seated(`seat:${seat}`, face));
    this.speak = speak;
  }

  get isBusy(): boolean {
    return this.reactions.size > 0 || this.seated.some(({ isMoving }) => isMoving);
  }

  rest(company: Company): void {
    this.company = company;
    this.isStale = true;
  }

  lookAt(focus: Seat | null): void {
    this.rest({ ...this.company, focus });
  }

  /** Changes how a seat looks at rest, in the middle of an event. */
  express(seat: Seat, expression: Expression): void {
    const { poses } = this.company;
    const pose = itemAt(poses, seat);
    if (pose.expression !== expression)
      this.rest({ ...this.company, poses: replaceAt(poses, seat, { ...pose, expression }) });
  }

  /** A seat's feeling about something that happened in the open. */
  react(seat: Seat, expression: Expression, duration = REACTION_MS): void {
    if (this.reactions.get(seat)?.expression !== expression) itemAt(this.seated, seat).bounce();
    this.reactions.set(seat, { expression, left: duration });
    this.isStale = true;
  }

  /** Gives a bot the chance of a line. Most chances pass in silence. */
  say(seat: Seat, occasion: Occasion): void {
    const box = this.company.boxes[seat];
    if (box?.figure && !this.company.poses[seat]?.isHidden) this.speak(seat, occasion, box);
  }

  /** Lets time pass, and says whether the pieces have changed. With `isCalm`, every pose is taken at once. */
  advance(milliseconds: number, lighting: Lighting, isCalm: boolean): boolean {
    for (const [seat, reaction] of this.reactions) {
      reaction.left -= milliseconds;
      if (reaction.left > 0) continue;
      this.reactions.delete(seat);
      this.isStale = true;
    }
    const { from, to, share } = this.lighting;
    this.lighting = lighting;
    const isChanged = this.isStale || lighting.from !== from || lighting.to !== to;
    if (isChanged) this.seatAll();
    const moving = this.seated.filter(({ isMoving }) => isMoving);
    for (const seated of moving) seated.advance(isCalm ? Number.POSITIVE_INFINITY : milliseconds);
    return isChanged || lighting.share !== share || moving.length > 0;
  }

  /** The rivals, who sit behind all that is on the table, and the head that lies on the near seat's plate. */
  pieces(): { readonly far: Piece[]; readonly near: Piece[] } {
    const { boxes, poses } = this.company;
    const rows = poses.flatMap(({ isHidden, leans }, seat) => {
      const { figure } = itemAt(boxes, seat);
      const row = figure?.isRaised ? 0 : leans ? 2 : 1;
      return isHidden
        ? []
        : [{ row, isFar: figure !== undefined, pieces: itemAt(this.seated, seat).pieces(this.lighting.share) }];
    });
    rows.sort((first, second) => first.row - second.row);
    const piecesOf = (far: boolean) => rows.flatMap(({ isFar, pieces }) => (isFar === far ? pieces : []));
    const lights = poses.flatMap(({ backlight }) => backlight ?? []);
    return { far: [...lights, ...piecesOf(true)], near: piecesOf(false) };
  }

  /** The parts that will show when the present reactions end. Painted now, they spare a later frame. */
  takeUpcoming(): Part[] {
    return this.upcoming.splice(0);
  }

  private seatAll(): void {
    const { boxes, poses, focus } = this.company;
    const watched = focus === null ? undefined : boxes[focus];
    for (const [seat, { expression, cards = [], leans = false }] of poses.entries()) {
      const box = itemAt(boxes, seat);
      const stance = {
        expression: this.reactions.get(seat)?.expression ?? expression,
        towards: gazeAt(watched, box),
        cards,
        light: lightOn(box, this.lighting.from),
      };
      const nextLight = lightOn(box, this.lighting.to);
      const isChanged = itemAt(this.seated, seat).seat({ box, stance, leans, nextLight });
      if (isChanged && stance.expression !== expression)
        this.upcoming.push(...partsIn(box, itemAt(this.faces, seat), { ...stance, expression }));
    }
    this.isStale = false;
  }
}
