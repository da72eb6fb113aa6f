import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { games } from '../../src/index.ts';
import {
  actionButton,
  addressOf,
  fragmentOf,
  moveButton,
  press,
  savedRecord,
  settle,
  waitForStatus,
} from './helpers/page.ts';
import { expect } from './helpers/test.ts';
import { finishWith, lastTurn, SITE, soundOf, test, watchSound } from './hosting/helpers.ts';

const TABLE = { game: 'abra', seats: 'human,easy', seed: 1 };

test.use({ viewport: { width: 700, height: 700 } });

/** Opens the example host page on a second origin, made tall and given a field in focus. Returns the game's frame. */
async function embed({ page, webHost, baseURL }, address, sandbox = null) {
  let html = readFileSync('examples/embed.html', 'utf8')
    .replace('http://127.0.0.1:4173/', new URL(address, baseURL).href)
    .replace('<h1>', '<input id="field" autofocus><h1>')
    .replace('</body>', '<div style="height: 3000px"></div></body>');
  if (sandbox !== null) html = html.replace(/sandbox=".*"/, `sandbox="${sandbox}"`);
  writeFileSync(join(webHost.folder, 'index.html'), html);
  await page.addInitScript(watchSound);
  await page.goto(webHost.url);
  return page.frames()[1];
}

const messagesOf = async (page) =>
  (await page.locator('#messages li').allTextContents()).map((line) => JSON.parse(line));
const expectTypes = (page, types) =>
  expect.poll(async () => (await messagesOf(page)).map(({ type }) => type)).toEqual(types);
const command = (page, name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
const scrolled = (page) => page.evaluate('scrollY');
const nextFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });

for (const game of ['abra', 'zoo']) {
  test(`${game} tells its host of play and of the result, and nothing more`, async ({ page, webHost, baseURL }) => {
    const { record, move, after } = lastTurn(game);
    const frame = await embed({ page, webHost, baseURL }, addressOf({}, fragmentOf(record)));
    await expectTypes(page, ['ready', 'playing']);
    await actionButton(frame, 'pause').click();
    await actionButton(frame, 'continue').click();
    await finishWith(frame, move);
    const types = ['ready', 'playing', 'stopped', 'playing', 'stopped'];
    const result = { type: 'result', game, scores: games[game].scores(after), winners: games[game].winners(after) };
    const expected = [...types.map((type) => ({ type })), result].map((each) => ({ source: 'abra-zoo', ...each }));
    await expect.poll(() => messagesOf(page)).toEqual(expected);

    await frame.evaluate('location.reload()');
    await expectTypes(page, [...types, 'result', 'ready']);
    await actionButton(frame, 'rematch').click();
    await expectTypes(page, [...types, 'result', 'ready', 'playing']);
  });
}

test('a result is told once if the player leaves at the last verdict, and never for a finished record', async ({
  page,
  webHost,
  baseURL,
}) => {
  const { record, move } = lastTurn('zoo');
  const frame = await embed({ page, webHost, baseURL }, addressOf({ speed: 'slow' }, fragmentOf(record)));
  // The last verdict waits for no press, so the pause comes in the same task as the move.
  await moveButton(frame, move).evaluate((button) => {
    button.click();
    document.querySelector('[data-action="pause"]').click();
  });
  await waitForStatus(frame, 'paused');
  await actionButton(frame, 'menu').click();
  await expectTypes(page, ['ready', 'playing', 'stopped', 'result']);

  await frame.evaluate((hash) => location.assign(hash), fragmentOf({ ...record, moves: [...record.moves, move] }));
  await actionButton(frame, 'rematch').click();
  await expectTypes(page, ['ready', 'playing', 'stopped', 'result', 'playing']);
});

test('the host pauses and mutes, and nobody else can', async ({ page, webHost, baseURL }) => {
  const frame = await embed({ page, webHost, baseURL }, addressOf(TABLE));
  await actionButton(frame, 'log').click();
  await frame.evaluate(`postMessage({ source: 'abra-zoo', type: 'pause' }, '*')`);
  await page.evaluate(() => {
    const junk = [null, 'pause', { type: 'pause' }, { source: 'abra-zoo', type: 'constructor' }];
    for (const message of junk) frames[0].postMessage(message, '*');
  });
  await command(page, 'unmute');
  await expect.poll(() => soundOf(frame)).toBe('running');
  await expect(frame.locator('.veil')).toBeHidden();
  await command(page, 'mute');
  await expect.poll(() => soundOf(frame)).toBe('suspended');

  await command(page, 'pause');
  await expect(frame.locator('.veil')).toHaveText('Paused');
  await page.keyboard.press('Escape');
  await actionButton(frame, 'continue').click({ force: true });
  await expect(frame.locator('dialog')).toBeVisible();
  await command(page, 'resume');
  await actionButton(frame, 'continue').click();

  await command(page, 'pause');
  await expect(frame.locator('.veil')).toBeVisible();
  await expect(frame.locator('main')).toHaveAttribute('data-status', 'held');
  await page.keyboard.press(await moveButton(frame, 'draw green').getAttribute('data-key'));
  await moveButton(frame, 'draw green').click({ force: true });
  expect((await savedRecord(frame)).moves).toEqual([]);
  await command(page, 'resume');
  await moveButton(frame, 'draw green').click();
  await expect.poll(async () => (await savedRecord(frame)).moves[0]).toBe('draw green');
  expect(await soundOf(frame)).toBe('suspended');
});

test('the game takes no focus, sound or scrolling before the first press', async ({ page, webHost, baseURL }) => {
  const frame = await embed({ page, webHost, baseURL }, addressOf({ game: 'abra', mute: null }));
  await settle(frame);
  await page.keyboard.type('still here');
  await expect(page.locator('#field')).toHaveValue('still here');
  expect([await scrolled(page), await soundOf(frame)]).toEqual([0, 'none']);
  await page.mouse.move(350, 350);
  await page.mouse.wheel(0, 120);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
});

test('after a press, keys and the wheel scroll its panels and never the host', async ({ page, webHost, baseURL }) => {
  const frame = await embed({ page, webHost, baseURL }, addressOf());
  async function scrollEveryWay() {
    for (const key of ['ArrowDown', 'Space', 'PageDown', 'End']) await page.keyboard.press(key);
    await page.mouse.wheel(0, 400);
    await nextFrames(page);
    expect(await scrolled(page)).toBe(0);
  }
  await frame.locator('h1').click();
  await scrollEveryWay();

  for (const action of ['more-abra', 'rules-abra']) await actionButton(frame, action).press('Space');
  const panel = frame.locator('.sheet-body');
  const leftToScroll = () => panel.evaluate((body) => body.scrollHeight - body.clientHeight - body.scrollTop);
  await expect.poll(leftToScroll).toBeGreaterThan(100);
  await panel.hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => panel.evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
  await panel.press('End');
  await expect.poll(leftToScroll).toBeLessThan(2);
  await scrollEveryWay();
});

for (const [sandbox, words] of [
  ['allow-scripts', 'sandbox needs “allow-same-origin”'],
  ['', 'needs JavaScript'],
]) {
  test(`sandbox="${sandbox}" says what it lacks`, async ({ page, webHost, baseURL }) => {
    const frame = await embed({ page, webHost, baseURL }, './', sandbox);
    await expect(frame.locator('#boot p:visible')).toContainText(words);
  });
}

test('opened as a file, the page asks for a server', async ({ page }) => {
  await page.goto(pathToFileURL(resolve(SITE, 'index.html')).href);
  await expect(page.getByRole('alert')).toContainText('web server');
  await page.goto(`${page.url()}?lang=de-AT`);
  await expect(page.getByRole('alert')).toContainText('Webserver');
});

test('an entry script that fails to load leaves a retry', async ({ page }) => {
  await page.route('**/index-*.js', (route) => route.abort(), { times: 1 });
  await page.goto(addressOf({ lang: 'zh-TW' }));
  await expect(page.getByRole('alert')).toContainText('沒有載入');
  await actionButton(page, 'retry').click();
  await press(page, 'set-up-zoo');
});

test('an error in a frame of ours offers a way on, and a stranger’s changes nothing', async ({ page, pageErrors }) => {
  await page.goto(addressOf({ ...TABLE, speed: 'fast' }));
  await waitForStatus(page, 'input');
  await page.addScriptTag({ content: `Promise.reject(new Error('A stranger')); throw new Error('A stranger');` });
  await expect.poll(() => pageErrors.length).toBe(2);
  await waitForStatus(page, 'input');

  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    const request = requestAnimationFrame;
    const breakOnce = () => {
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      throw new Error('Staged');
    };
    window.requestAnimationFrame = (callback) => {
      window.requestAnimationFrame = request;
      return request((time) => {
        CanvasRenderingContext2D.prototype.drawImage = breakOnce;
        callback(time);
      });
    };
  });
  // Wakes the table, if it has fallen asleep.
  await page.setViewportSize({ width: 660, height: 360 });
  await waitForStatus(page, 'error');
  expect(pageErrors.splice(0).at(-1)).toContain('Staged');
  await actionButton(page, 'retry').click();
  await moveButton(page, 'draw green').click();
  await waitForStatus(page, 'input', 'paused');
  expect((await savedRecord(page)).moves[0]).toBe('draw green');
});
