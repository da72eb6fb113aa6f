import { houseRules } from '../../core/options.ts';
import type { GameView } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { lazyPart } from '../../ui/lazy.tsx';

// Only a table that has house rules fetches their words.

export const hasHouseRules = ({ game, options }: GameView) =>
  Object.keys(houseRules(GAMES[game].engine.options, options)).length > 0;

export const HouseSign = lazyPart(async () => (await import('./sign.tsx')).HouseSign);
export const HouseRulesNote = lazyPart(async () => (await import('./sign.tsx')).HouseRulesNote);
