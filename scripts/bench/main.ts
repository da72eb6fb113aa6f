// Prints each figure of docs/performance.md beside its baseline. Name some measurements to run only those.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { filesAt } from '../assets/cache.ts';
import { inScratchFolder } from '../folders.ts';
import { inBrowser } from '../harness/browser.ts';
import { serveFolder } from '../harness/static-server.ts';
import type { Bench, Figure } from './bench.ts';
import { measureEngine } from './engine.ts';
import { measureFrames } from './frames.ts';
import { measureIdle } from './idle.ts';
import { measureLeaks } from './leaks.ts';
import { measureDownload, measureSlowPhone, measureTimeToMenu } from './loading.ts';
import { measureBotWait } from './online/bot-wait.ts';
import { measureBytes } from './online/bytes.ts';
import { measureCapacity } from './online/capacity.ts';
import { measureCrowd, measureSharedCrowd } from './online/crowd.ts';
import { measureThroughput } from './online/throughput.ts';
import { measureThinking } from './thinking.ts';

const DOC = 'docs/performance.md';
const BASELINE_FILES = {
  'index.html': 'scripts/bench/baseline/index.html',
  'phaser.min.js': 'node_modules/phaser/dist/phaser.min.js',
};

const MEASUREMENTS: Readonly<Record<string, (bench: Bench) => Promise<Figure[]>>> = {
  download: measureDownload,
  menu: measureTimeToMenu,
  phone: measureSlowPhone,
  idle: measureIdle,
  frames: measureFrames,
  leaks: measureLeaks,
  engine: measureEngine,
  thinking: measureThinking,
  server: measureThroughput,
  crowd: measureCrowd,
  postgres: measureSharedCrowd,
  bots: measureBotWait,
  capacity: measureCapacity,
  wire: measureBytes,
};

const { values, positionals } = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });
if (positionals.some((name) => !Object.hasOwn(MEASUREMENTS, name)) || (values.write && positionals.length > 0)) {
  console.error(`Usage: npm run bench -- [--write | ${Object.keys(MEASUREMENTS).join(' ')}]`);
  process.exit(1);
}

const lines: string[] = [];
function print(line: string): void {
  console.log(line);
  lines.push(line);
}

async function report(bench: Bench): Promise<void> {
  const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim()}`;
  print(`Measured on ${machine}, with Node ${process.versions.node} and Chromium ${bench.browser.version()}.\n`);
  print('| figure | measured | baseline | target | met |\n|---|---|---|---|---|');
  for (const [key, measure] of Object.entries(MEASUREMENTS)) {
    if (positionals.length > 0 && !positionals.includes(key)) continue;
    for (const { name, measured, baseline = '', target = '', isMet } of await measure(bench)) {
      print(
        `| ${[name, measured, baseline, target, isMet === undefined ? '' : isMet ? 'yes' : '**no**'].join(' | ')} |`,
      );
      if (isMet === false) process.exitCode = 1;
    }
  }
}

await inScratchFolder(async (folder) => {
  const [site, empty] = [join(folder, 'game'), join(folder, 'baseline')];
  cpSync(process.env.SITE_DIR ?? 'dist', site, { recursive: true });
  for (const [name, source] of Object.entries(BASELINE_FILES)) cpSync(source, join(empty, name));
  for (const file of filesAt(folder)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  const [game, baseline] = await Promise.all([serveFolder(site), serveFolder(empty)]);
  await inBrowser((browser) => report({ browser, game, baseline })).finally(() => {
    game.close();
    baseline.close();
  });
});

if (values.write) {
  const figures = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
  writeFileSync(DOC, readFileSync(DOC, 'utf8').replace(figures, `${lines.join('\n')}\n`));
}
