import type { Habits } from '../../src/core/journey.ts';
import type { Level } from '../../src/core/players.ts';
import type { GameView } from '../../src/core/rules.ts';

/** How a stand-in follows the advice that the map gives for each rival. */
export interface Uses<View = GameView> {
  /** By a rival's own level, the levels at which it and the stand-in play in the measurement. */
  readonly levels: Readonly<Record<Level, { readonly rival: Level; readonly standIn: Level }>>;
  /** The move that the stand-in makes in place of its usual one. */
  readonly rules: Habits<View>;
}
