import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';

/** A game's name on a sign, where it stays on one line. */
export const GameName = ({ game }: { game: GameId }) => <span class="game-name">{PAGES[game].about().title}</span>;
