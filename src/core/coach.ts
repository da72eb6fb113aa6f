import type { RivalId } from './characters.ts';
import type { Level } from './players.ts';
import { hashSeed, STREAMS } from './random.ts';
import type { Random } from './rules.ts';

/** What a player has been told of a bot: its level, and the rival whose habit it has, once that is named. */
export interface KnownRival {
  readonly level: Level;
  readonly habit?: RivalId;
}

/** By seat. Of a person nothing is known. */
export type KnownRivals = readonly (KnownRival | null)[];

/** One way to play a turn, as its player could weigh it. */
export interface Appraisal<Facts> {
  /** One move, or several that are chosen together. */
  readonly moves: readonly string[];
  /** The expected share of the win, in which a win shared by two counts as half. */
  readonly winChance: number;
  /** Its figures, as plain JSON for the game's advisor to compare and put into words. */
  readonly facts: Facts;
}

export interface Advice<Facts> {
  readonly best: Appraisal<Facts>;
  /** The move beside it, which its reason is given against. There is none if the move is forced. */
  readonly runnerUp: Appraisal<Facts> | undefined;
}

export interface Judgement<Facts> {
  readonly made: Appraisal<Facts>;
  /** The same as `made`, unless something was measurably better. */
  readonly best: Appraisal<Facts>;
  /** What the choice gave away, from 0 to 1, on a scale that does not shrink when the player is behind. */
  readonly cost: number;
  /** The same loss in the game's own score, if the coach measures that. */
  readonly scoreLost?: number;
  /** False where every option was as good as any other, so that the choice says nothing of its player. */
  readonly matters: boolean;
}

/** Hints and reviews. Like a bot, a coach is a pure function of one view, a random source and what is known of the rivals. */
export interface Coach<View, Facts> {
  advise(view: View, random: Random, rivals?: KnownRivals): Advice<Facts>;
  /** Weighs a choice against the best there was. `moves` may run on past it: `made.moves` says where it ends. */
  judge(view: View, moves: readonly string[], random: Random, rivals?: KnownRivals): Judgement<Facts>;
  /** Each seat's expected share of the win, from a spectator's view of any position. They sum to 1. */
  winChances(view: View, random: Random): readonly number[];
}

/** Seeded by the move's number alone, so that not even the deal's seed can sway the coach. */
export const coachSeed = (moveCount: number) => hashSeed(STREAMS.coach, moveCount);
