// Lets a seeded monkey click, tap, type, resize, reload and go Back on its way to the end of matches on the built site.
//   npm run monkey -- --matches 200 --seed 1 --workers 2
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';

const { values } = parseArgs({
  options: {
    matches: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    workers: { type: 'string', default: '2' },
  },
});
for (const [name, value] of Object.entries(values)) {
  if (!/^[1-9]\d*$/.test(value)) throw new Error(`--${name} must be a whole number from 1, not "${value}".`);
}

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const { status } = spawnSync(process.execPath, [playwright, 'test', 'monkey.spec', '--workers', values.workers], {
  env: { ...process.env, MONKEY_MATCHES: values.matches, MONKEY_SEED: values.seed },
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
