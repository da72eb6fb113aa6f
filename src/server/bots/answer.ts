import type { Level } from '../../core/players.ts';
import { seededRandom } from '../../core/random.ts';
import type { GameView } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';

export interface BotQuestion {
  readonly level: Level;
  readonly view: GameView;
  /** Drawn afresh for each move, so a bot's play tells nothing of the deal. */
  readonly seed: number;
}

export async function answer({ level, view, seed }: BotQuestion): Promise<string> {
  const bot = await GAMES[view.game].bots[level]();
  return bot(view, seededRandom(seed));
}
