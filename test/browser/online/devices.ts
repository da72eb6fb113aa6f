import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { seededRandom } from '../../../src/core/random.ts';
import { actionButton, playAnyMove, statusOf, waitForStatus } from '../helpers/page.ts';
import { test as base, expect } from '../helpers/test.ts';

export const QUICK = '?speed=instant&mute=1';

export const test = base.extend({
  /** Opens an address in a browser of its own, as another person would. */
  async device({ browser, baseURL, pageErrors }, use) {
    const contexts = [];
    await use(async (address, options = {}) => {
      const viewport = { width: 640, height: 360 };
      const context = await browser.newContext({ baseURL, viewport, serviceWorkers: 'block', ...options });
      contexts.push(context);
      context.on('weberror', (report) => pageErrors.push(report.error().stack));
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const codeOn = (page) => page.locator('[data-table-code]').getAttribute('data-table-code');

export async function hostTable(page, game) {
  await actionButton(page, `friends-${game}`).click();
  await actionButton(page, 'host-table').click();
  await waitForStatus(page, 'lobby');
  return codeOn(page);
}

export async function sitDown(page, name) {
  if (name) await page.getByLabel('Your name').fill(name);
  await actionButton(page, 'join').click();
  await expect(actionButton(page, 'join')).toHaveCount(0);
}

/** Plays a page's own turns until its results are up. `beforeMove` gets the number of turns that it has had. */
export async function playOwnTurns(page, seed, beforeMove = async (_turns) => {}) {
  const random = seededRandom(seed);
  for (let turns = 0; ; ) {
    const status = await waitForStatus(page, 'input', 'paused', 'over', 'error');
    expect(status).not.toBe('error');
    if (status === 'over') return;
    // A result goes away by itself, so its button may be gone already.
    if (status === 'paused') await page.evaluate(() => document.querySelector('[data-action="continue"]')?.click());
    else {
      await beforeMove(turns++);
      if ((await statusOf(page)) === 'input') await playAnyMove(page, random);
    }
  }
}

/** A line to a port on the loopback address, which a test can slow down, cut and mend. */
export async function openLine(port) {
  const sockets = new Set();
  const line = { port: 0, isCut: false, delayMs: 0, cut, close };
  const server = createServer((near) => {
    if (line.isCut) return near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      let sent = Promise.resolve();
      const inOrder = (action) => {
        const due = new Promise((resolve) => setTimeout(resolve, line.delayMs));
        sent = sent.then(() => due).then(action);
      };
      from.on('data', (data) => inOrder(() => to.write(data)));
      from.on('error', () => {}).on('close', () => inOrder(() => to.end()));
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  line.port = server.address().port;

  function cut() {
    line.isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  function close() {
    cut();
    server.close();
  }
  return line;
}
