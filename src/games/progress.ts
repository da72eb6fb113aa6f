import type { CardBackId } from '../art/card-backs.ts';
import type { PictureName } from '../art/picture-names.ts';
import type { Art, Piece } from '../art/piece.ts';
import type { RivalId } from '../core/characters.ts';
import type { Played } from '../core/journey.ts';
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
  /** The tables' names, in order. */
  readonly places: readonly string[];
  readonly feats: Readonly<Record<string, string>>;
  readonly habits: Readonly<Partial<Record<RivalId, { readonly habit: string; readonly use: string }>>>;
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

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The ground that a journey's map is drawn on, in CSS pixels. */
export interface MapPlan {
  readonly width: number;
  readonly height: number;
  readonly horizon: number;
  /** The road through all the stops, in SVG's notation. */
  readonly road: string;
  readonly roadWidth: number;
  /** Places clear of the road and the stops, from far to near, and the size of what fits there. */
  readonly clearings: readonly (Point & { readonly size: number })[];
}

/** The look of a game's journey. */
export interface JourneyArt {
  /** All that the map and the card backs draw, since no table may have loaded them yet. */
  readonly pictures: readonly PictureName[];
  map(plan: MapPlan): readonly Piece[];
  cardBack(width: number, back: CardBackId): Art;
}
