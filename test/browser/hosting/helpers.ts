import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFolder } from '../../../scripts/harness/static-server.ts';
import { actionButton, playMove, waitForStatus } from '../helpers/page.ts';
import { recordOf, turnWhere } from '../helpers/records.ts';
import { test as base } from '../helpers/test.ts';

export const SITE = process.env.SITE_DIR ?? 'dist';

/** A fixture: a web host of the test's own, on another loopback origin. It gives `{ folder, url, served, close }`. */
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
export async function webHost({}, use) {
  const folder = mkdtempSync(join(tmpdir(), 'abra-zoo-'));
  const server = await serveFolder(folder);
  await use({ folder, ...server });
  server.close();
  rmSync(folder, { recursive: true });
}

export const test = base.extend({ webHost });

/** A match that the person's next move ends: `{ record, move, after }`. */
export function lastTurn(game, players = ['human', 'easy'], isWanted = (_turn) => true) {
  const isLast = ({ isPerson, move, after }) => isPerson && after.toAct === null && /^(call|take|draw)/.test(move);
  return turnWhere(recordOf(game, players), (turn) => isLast(turn) && isWanted(turn));
}

export async function finishWith(page, move) {
  await playMove(page, move);
  while ((await waitForStatus(page, 'paused', 'over')) === 'paused') await actionButton(page, 'continue').click();
}

/** An init script. Then `soundState()` is `none` until the page has made an audio context, and after that its state. */
export function watchSound() {
  const contexts = [];
  window.soundState = () => contexts.at(-1)?.state ?? 'none';
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
}

export const soundOf = (page) => page.evaluate('soundState()');
