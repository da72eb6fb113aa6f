import { pathToFileURL } from 'node:url';
import { isOneOf } from '../../core/lists.ts';
import { LEVELS } from '../../core/players.ts';
import type { GameId, GameView, Random } from '../../core/rules.ts';
import { bots } from '../../index.ts';
import { describeLoadFault } from './faults.ts';

export interface Entrant {
  readonly name: string;
  /** Someone else's bot may return anything. */
  choose(view: GameView, random: Random): unknown;
}

/** A copy for a bot to do as it likes with. The history grows without limit, so it is copied only when read. */
function copyOf({ history, ...rest }: GameView & { readonly history?: unknown }): GameView {
  let copied: unknown;
  return Object.defineProperty(structuredClone(rest), 'history', {
    enumerable: true,
    configurable: true,
    get: () => (copied ??= structuredClone(history)),
    set: (value) => {
      copied = value;
    },
  });
}

export async function loadEntrant(game: GameId, name: string): Promise<Entrant> {
  if (isOneOf(LEVELS, name)) return { name, choose: bots[game][name] };
  const url = pathToFileURL(name).href;
  const { default: bot }: { default?: unknown } = await import(url).catch((error) => {
    throw new Error(`Cannot load the bot ${name}: ${describeLoadFault(error, url)}`);
  });
  if (typeof bot !== 'function') throw new Error(`The default export of ${name} is not a function, so it is no bot.`);
  return { name, choose: (view, random) => bot(copyOf(view), random) };
}
