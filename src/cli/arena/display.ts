import { itemAt } from '../../core/lists.ts';
import type { Contest } from './options.ts';

const Z_95 = 1.96;
const BAR_WIDTH = 30;

/** Wilson's 95% interval. A split win varies less than a whole one, so with shared wins it errs on the wide side. */
export function intervalOf(share: number, games: number): [number, number] {
  const padding = Z_95 ** 2 / games;
  const middle = (share + padding / 2) / (1 + padding);
  const reach = (Z_95 * Math.sqrt((share * (1 - share) + padding / 4) / games)) / (1 + padding);
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)];
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`.padStart(6);

export function resultTable({ game, bots, games, seed, options = {} }: Contest, shares: readonly number[]): string {
  const width = Math.max(...['bot', ...bots].map((name) => name.length));
  const rows = bots.map((name, place) => {
    const share = itemAt(shares, place);
    return `${name.padEnd(width)}  ${percent(share)}  ${intervalOf(share, games).map(percent).join(' to ')}`;
  });
  const title = `${game}: ${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'}, seed ${seed}, seats rotated`;
  const rules = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  return [[title, ...rules].join(', '), '', `${'bot'.padEnd(width)}    wins      95% interval`, ...rows].join('\n');
}

/** Draws on standard error, and only if that is a terminal. */
export function progressBar(total: number) {
  let shownPercent = -1;
  const draw = (text: string) => process.stderr.isTTY && process.stderr.write(`\r${text}\x1b[K`);
  return {
    show(done: number): void {
      const donePercent = Math.floor((100 * done) / total);
      if (donePercent === shownPercent) return;
      shownPercent = donePercent;
      draw(`${'█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░')} ${done}/${total}`);
    },
    clear: () => draw(''),
  };
}
