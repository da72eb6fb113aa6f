import type { Shown } from '../charts/shown.ts';
import type { GameEvent, GameId, GameView } from '../core/rules.ts';
import type { OnStage } from '../protocol/messages.ts';
import type { HandLayout } from '../scene/hand-layout.ts';
import type { Profile } from '../ui/profiles.ts';
import type { GameUi } from './game-ui.ts';

/** What a hand says while the stage shows a move that is worth looking up for. */
export interface LookUp {
  readonly line: string;
  /** It covers the cards. Otherwise it only takes the place of the heading. */
  readonly fillsScreen: boolean;
}

/** A game on a phone beside a stage: another layout and HUD over the table's own chart, with no scene. */
export interface GameHand<
  View extends GameView = GameView,
  Event extends GameEvent = GameEvent,
  Layout extends HandLayout = HandLayout,
> extends Pick<GameUi<View, Event, Layout>, 'layOut' | 'Hud'> {
  /** `shown` is the table before the move. Null for a small move. */
  lookUp(move: OnStage, shown: Shown<View, Event>, profiles: readonly Profile[]): LookUp | null;
}

const hands = import.meta.glob<GameHand>('./*/hand/index.ts', { import: 'hand' });

export function loadGameHand(game: GameId): Promise<GameHand> {
  const load = hands[`./${game}/hand/index.ts`];
  if (!load) throw new Error(`The game "${game}" has no hand.`);
  return load();
}
