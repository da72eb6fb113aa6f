import { playAsMonkey } from './helpers/monkey.ts';
import { test } from './helpers/test.ts';

const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
const MATCHES = Number(process.env.MONKEY_MATCHES ?? 3);

test.use({ hasTouch: true });

for (let seed = FIRST_SEED; seed < FIRST_SEED + MATCHES; seed++) {
  test(`the monkey finishes match ${seed}`, async ({ page }) => {
    const trail = [];
    await playAsMonkey(page, seed, trail).catch((cause) => {
      throw new Error(`The monkey’s last steps:\n${trail.slice(-15).join('\n')}`, { cause });
    });
  });
}
