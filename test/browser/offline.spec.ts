import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeServiceWorker } from '../../scripts/build/offline.ts';
import { pathsIn } from '../../scripts/folders.ts';
import { addressOf, fragmentOf, playAnyMove, savedRecord, settle, waitForStatus } from './helpers/page.ts';
import { expect } from './helpers/test.ts';
import { finishWith, lastTurn, SITE, test } from './hosting/helpers.ts';

test.use({ serviceWorkers: 'allow' });

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Opens the game from a sub-path, and waits until it is kept. Returns the game's address. */
async function install(page, { folder, url }, address) {
  cpSync(SITE, join(folder, 'game'), { recursive: true });
  await page.goto(`${url}game/${address}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return `${url}game/`;
}

/** Replaces the site with a release in which every script has another name, and leaves none of the old ones. */
async function publishNextRelease(site) {
  rmSync(site, { recursive: true });
  const rename = (text) => text.replace(/(-[\w-]{8})\.js\b/g, '$1-next.js');
  for (const path of pathsIn(SITE).filter((each) => each !== 'service-worker.js')) {
    const [file, content] = [join(site, rename(path)), readFileSync(join(SITE, path))];
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, /\.(js|html)$/.test(path) ? rename(String(content)) : content);
  }
  await writeServiceWorker(site);
}

test("after one visit to the menu, the game is installable and both games play offline, in the reader's language", async ({
  page,
  webHost,
}) => {
  const game = await install(page, webHost, addressOf());
  const asked = webHost.served.map(({ path }) => path);
  expect(asked.indexOf('game/service-worker.js')).toBeGreaterThan(asked.findIndex((path) => path.includes('phaser-')));
  const scripts = asked.filter((path) => path.endsWith('.js'));
  const mentions = (text) => scripts.filter((path) => readFileSync(join(webHost.folder, path), 'utf8').includes(text));
  expect([...mentions('engine.io'), ...mentions('reconnectionAttempts')], 'online code').toEqual([]);
  const ofGameNight = ['Scan to sit', 'Look up', 'Learn together', 'data-cup', 'hand-bar', 'lesson-choice'];
  expect(ofGameNight.flatMap(mentions), 'game night').toEqual([]);
  expect([...mentions('主選單'), ...asked.filter((path) => /\/zh-TW\..*woff2/.test(path))], 'Chinese').toEqual([]);
  expect(asked.filter((path) => path.includes('typed-names'))).toEqual([]);

  await page.goto(game + addressOf({ lang: 'zh-TW' }));
  const newestWorker = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return installing ? null : (waiting ?? active).scriptURL;
  };
  await expect.poll(() => page.evaluate(newestWorker), { timeout: 60_000 }).toContain('zh-TW');
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const manifest = JSON.parse((await devtools.send('Page.getAppManifest')).data);
  expect(manifest).toMatchObject({ lang: 'zh-TW', description: expect.stringContaining('卡牌') });

  webHost.close();
  await page.context().setOffline(true);
  const failed = [];
  page.on('requestfailed', (request) => request.failure().errorText.includes('ABORTED') || failed.push(request.url()));
  await page.goto(game + addressOf({ game: 'zoo', seats: 'master,human', lang: 'zh-TW', seed: 1 }));
  await waitForStatus(page, 'input');
  expect((await savedRecord(page)).moves).not.toEqual([]);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-TW');

  const { record, move } = lastTurn('abra');
  await page.goto(`${game}index.html?speed=instant${fragmentOf(record)}`);
  await finishWith(page, move);
  expect(failed).toEqual([]);
});

test('an update breaks neither an open page nor its match', async ({ page, context, webHost }) => {
  const game = await install(page, webHost, addressOf({ game: 'abra', seats: 'human,easy', seed: 1 }));
  await page.evaluate(async () => void (await caches.open('another game')));
  await publishNextRelease(join(webHost.folder, 'game'));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');

  // The old page has fetched none of Zoo's chunks yet, and the server has them no more.
  const { record } = lastTurn('zoo');
  await page.evaluate((fragment) => location.assign(fragment), fragmentOf(record));
  await page.waitForSelector('.table.theme-zoo [data-move]');
  await page.goBack();
  await page.waitForSelector('.table.theme-abra [data-move]');
  await playAnyMove(page);
  await settle(page);
  const { moves } = await savedRecord(page);

  await page.reload();
  await settle(page);
  await expect(page.locator('script[type="module"]')).toHaveAttribute('src', /-next\.js$/);
  expect((await savedRecord(page)).moves).toEqual(moves);

  // With the last page closed, the old release goes.
  const [, ...kept] = await cacheNames(page);
  const bystander = await context.newPage();
  writeFileSync(join(webHost.folder, 'index.html'), 'Not the game');
  await bystander.goto(webHost.url);
  await page.close();
  await expect.poll(() => cacheNames(bystander)).toEqual(kept);
  expect(kept).toEqual(['another game', expect.stringMatching(/^abra-zoo:/)]);
  webHost.close();
  await bystander.goto(game);
  await waitForStatus(bystander, 'menu');
});

test('an open page that needs a file of its release that is gone takes up the next release, at the same place', async ({
  page,
  webHost,
}) => {
  await install(page, webHost, addressOf());
  await publishNextRelease(join(webHost.folder, 'game'));
  // The copy holds no code for online tables.
  await page.evaluate(() => location.assign('#table=ABCDEF'));
  await expect(page.locator('script[type="module"]')).toHaveAttribute('src', /-next\.js$/);
  await expect(page.locator('main h1')).not.toHaveText('Setting the table…');
  await expect(page.getByText('did not load')).toHaveCount(0);
  expect(page.url()).toContain('#table=ABCDEF');
});
