import type { RivalId } from '../../src/core/characters.ts';
import type { GameView } from '../../src/core/rules.ts';

/** What an onlooker would count, written apart from the habit that it checks. */
export interface Sign<View = GameView> {
  readonly behaviour: string;
  /** Whether a move shows the behaviour, or null if this was no occasion for it. */
  shows(view: View, move: string): boolean | null;
}

export type Signs<View = GameView> = Readonly<Partial<Record<RivalId, Sign<View>>>>;
