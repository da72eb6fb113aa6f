import { startServerProcess } from '../../../scripts/harness/server-process.ts';
import { until } from '../../../src/core/store.ts';
import { hostTable as requestTable, TableClient } from '../../../src/online/client.ts';
import { actionButton, waitForStatus } from '../helpers/page.ts';
import { test as base, expect } from '../helpers/test.ts';

export const QUICK = '?speed=instant&mute=1';

export const test = base.extend({
  /** A server for this test alone, so that it can skip the time that it would have to wait. */
  async ownServer({ pageErrors: _ }, use) {
    const server = await startServerProcess({ database: ':memory:' });
    await use(server);
    await server.kill();
  },
  /** Seats Ada without a page: as the host of a new table of Zoo, or at the one named. A token returns to its seat. */
  async friendAt({ pageErrors: _ }, use) {
    const clients = [];
    await use(async (server, code, token) => {
      const key = code ? { code, token } : await requestTable(server, 'zoo', { name: 'Ada' });
      const client = new TableClient(server, key.code, key.token);
      clients.push(client);
      await until(client.table, Boolean, new AbortController().signal);
      if (!key.token) await client.sit({ name: 'Ada' });
      const play = (...moves) => {
        const match = client.match.get();
        return match.submit(match.mine[0], moves, match.moveCount);
      };
      return Object.assign(client, { code: key.code, play });
    });
    for (const client of clients) client.close();
  },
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

/** Opens the lobby's options, presses one of them, and closes them again. */
export async function chooseOption(page, option) {
  await actionButton(page, 'options').click();
  await option.click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function sitDown(page, name) {
  if (name) await page.getByLabel('Your name').fill(name);
  await actionButton(page, 'join').click();
  await expect(actionButton(page, 'join')).toHaveCount(0);
}

/** Runs in the page: passes results until it is this page's turn or the end. Much cheaper than polling from outside. */
function untilOwnTurn() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      const status = document.querySelector('main').dataset.status;
      if (status === 'paused') document.querySelector('[data-action="continue"]')?.click();
      if (!['input', 'over', 'error'].includes(status)) return;
      observer.disconnect();
      resolve(status);
    }
    observer.observe(document.body, { subtree: true, attributeFilter: ['data-status'] });
    look();
  });
}

/** Runs in the page: presses the first of these moves that is on offer, or else the lowest claim. */
function pressMove(wanted) {
  const buttons = [...document.querySelectorAll('[data-move]')];
  const countOf = ({ dataset }) => Number(dataset.move.split(' ')[1]) || Number.POSITIVE_INFINITY;
  const [chosen] = wanted.flatMap((move) => buttons.filter(({ dataset }) => dataset.move.startsWith(move)));
  (chosen ?? buttons.sort((first, second) => countOf(first) - countOf(second))[0]).click();
}

/** Plays a page's own moves until its results are up. `choose` gets the number that it has made. */
export async function playOwnMoves(page, choose) {
  for (let moves = 0; ; moves++) {
    const status = await page.evaluate(untilOwnTurn);
    expect(status).not.toBe('error');
    if (status === 'over') return;
    await page.evaluate(pressMove, await choose(moves));
  }
}
