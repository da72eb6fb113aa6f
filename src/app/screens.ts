import type { GameId } from '../core/rules.ts';

/**
 * The screens besides the menu, a match and a replay, with what each is opened with. screens/open-screen.tsx says how
 * each is shown.
 */
export interface Screens {
  journey: { game: GameId };
  setup: { game: GameId; withFriends?: boolean };
  friends: { game: GameId; hostsAtOnce?: boolean };
  /** An online table. Its matches are shown under this same step. */
  table: { code: string };
  puzzles: { game: GameId };
  puzzle: { game: GameId; id: string };
}
