import { botLines } from '../../generated/text/banter.ts';
import { clamp } from '../art/maths.ts';
import type { Art } from '../art/piece.ts';
import { speechArt } from '../art/speech.ts';
import { type CharacterId, isRival, type Occasion } from '../core/characters.ts';
import { centreOf, type Point, type Rect } from './geometry.ts';
import type { SeatBox } from './layout.ts';

/** After a line, this many chances pass in silence. */
const PAUSE = 2;
/** The share of the other chances that are taken. */
const CHATTINESS = 0.6;

/** Picks what the bots say in one match. No line is said twice, and a win always gets one. */
export class Banter {
  private readonly said = new Set<string>();
  private readonly random: () => number;
  private silence = 0;

  constructor(random = Math.random) {
    this.random = random;
  }

  lineFor(face: CharacterId, occasion: Occasion): string | null {
    if (!isRival(face)) return null;
    if (occasion !== 'win' && (this.silence-- > 0 || this.random() > CHATTINESS)) return null;
    const fresh = botLines()[face][occasion].filter((line) => !this.said.has(line));
    const line = fresh[Math.floor(this.random() * fresh.length)];
    if (line === undefined) return null;
    this.said.add(line);
    this.silence = PAUSE;
    return line;
  }

  /** A speech bubble under a seat's chin and inside `safe`, or null if the bot keeps quiet. */
  bubbleFor(
    face: CharacterId,
    occasion: Occasion,
    { head, plate }: SeatBox,
    safe: Rect,
    smallestText = 0,
  ): { art: Art; at: Point } | null {
    const line = this.lineFor(face, occasion);
    if (line === null) return null;
    const textSize = Math.max(clamp(head.width * 0.12, 13, 26), smallestText);
    const mouth = centreOf(head).x;
    const { width, height } = speechArt(line, textSize, 0);
    const x = clamp(mouth, safe.x + width / 2 + 4, safe.x + safe.width - width / 2 - 4);
    const y = Math.min(head.y + head.height + height * 0.4, plate.y - height * 0.7);
    return { art: speechArt(line, textSize, Math.round(mouth - x)), at: { x, y } };
  }
}
