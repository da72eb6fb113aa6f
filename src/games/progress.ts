import type { CardBackId } from '../art/card-backs.ts';
import type { PictureName } from '../art/picture-names.ts';
import type { Art, Piece } from '../art/piece.ts';
import type { MapPlan } from '../art/scenery/map.ts';
import type { RivalId } from '../core/characters.ts';
import type { Played } from '../core/journey.ts';
import type { Level } from '../core/players.ts';
import type { GameEvent, GameView } from '../core/rules.ts';

/** What a game counts in one match, such as exams and busts. The names are stored, so they stay for good. */
export type Figures = Readonly<Record<string, number>>;

/** A share that the statistics follow: one figure out of another. */
export interface Rate {
  readonly part: string;
  readonly whole: string;
}

/** A trophy for bringing a figure up to `goal`, over all matches without a hint. */
export interface FigureTrophy {
  readonly picture: PictureName;
  readonly figure: string;
  readonly goal: number;
}

export interface TrophyText {
  readonly name: string;
  readonly how: string;
}

export interface ProgressText {
  /** The tables' names, in order, and then the side tables'. */
  readonly places: readonly string[];
  readonly feats: Readonly<Record<string, string>>;
  readonly habits: Readonly<Partial<Record<RivalId, Readonly<Record<'hint' | 'habit' | 'use', string>>>>>;
  /** What a player can learn to read in each level. */
  readonly levels: Readonly<Record<Level, string>>;
  /** What the host of each side table says. */
  readonly greetings: Readonly<Partial<Record<RivalId, string>>>;
  readonly rates: Readonly<Record<string, string>>;
  readonly trophies: Readonly<Record<string, TrophyText>>;
}

/** How a game judges a finished match, for its journey, its daily deal and its statistics. */
export interface GameProgress<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  text(): ProgressText;
  readonly feats: Readonly<Record<string, { isMet(played: Played<View, Event>): boolean }['isMet']>>;
  figuresOf(played: Played<View, Event>): Figures;
  readonly rates: Readonly<Record<string, Rate>>;
  readonly trophies: Readonly<Record<string, FigureTrophy>>;
  /** One emoji for each exam or round. It tells how that went, and nothing of the cards. */
  emojiOf(played: Played<View, Event>): string;
  /** By how much a score is better than another. */
  margin(score: number, other: number): number;
}

/** The look of a game's journey. */
export interface JourneyArt {
  /** All that the map and the card backs draw, since no table may have loaded them yet. */
  readonly pictures: readonly PictureName[];
  map(plan: MapPlan): readonly Piece[];
  cardBack(width: number, back: CardBackId): Art;
}
