import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { pathsIn } from '../../scripts/folders.ts';
import { PORTALS } from '../../scripts/portal/portals.ts';
import { makeVideo } from '../../scripts/portal/videos.ts';
import { zipFor } from '../../scripts/portal/zip.ts';
import { findFfmpeg } from '../../scripts/programs/ffmpeg.ts';
import { range } from '../../src/core/lists.ts';
import { stageTable, TableClient } from '../../src/online/client.ts';
import { createTable, joinTable } from '../../src/online/index.ts';
import {
  actionButton,
  addressOf,
  fragmentOf,
  passPauses,
  savedRecords,
  statusOf,
  switchTo,
  waitForStatus,
} from './helpers/page.ts';
import { expect } from './helpers/test.ts';
import { finishWith, lastTurn, SITE, soundOf, test, watchSound } from './hosting/helpers.ts';
import { SDKS, scriptOf } from './hosting/stand-in-sdks.ts';
import { codeOn, sitDown } from './online/devices.ts';

const { record, move } = lastTurn('zoo');
const NEAR_END = addressOf({}, fragmentOf(record));

const callsOf = (page) => page.evaluate('portal.calls');
const portalSaves = async (page) =>
  JSON.parse(await page.evaluate(`localStorage.getItem('portal-data')`))
    .filter(([key]) => key.startsWith('abra-zoo:match:'))
    .map(([, text]) => JSON.parse(text));
const expectCalls = (page, calls) => expect.poll(() => callsOf(page)).toEqual(calls);
const expectRooms = (page, rooms) => expect.poll(() => page.evaluate('portal.rooms')).toEqual(rooms);
const openRoom = (code) => ({ roomId: code, isJoinable: true, inviteParams: { table: code, invited: '1' } });

/** Unpacks a ZIP into a sub-folder and opens it. No request leaves the machine: returns those that tried to. */
async function openZip({ page, webHost, server = webHost.url }, zip, address, sdk = null) {
  for (const [path, content] of Object.entries(unzipSync(zip))) {
    const file = join(webHost.folder, 'games/1', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  const outside = [];
  await page.context().route(
    (url) => ![webHost.url, server].some((allowed) => url.href.startsWith(allowed)),
    (route) => {
      outside.push(route.request().url());
      return sdk ? route.fulfill({ contentType: 'text/javascript', body: sdk }) : route.abort();
    },
  );
  await page.addInitScript(watchSound);
  await page.goto(`${webHost.url}games/1/${address}`);
  return outside;
}

/** The portals whose SDKs are named in a build, and whether it has a service worker. */
function traitsOf(texts) {
  const mentions = (word) => texts.some((text) => text.includes(word));
  return { sdks: Object.keys(SDKS).filter((name) => mentions(SDKS[name].url)), worker: mentions('service-worker') };
}

const textsOf = (zip) => Object.entries(unzipSync(zip)).map(([path, content]) => path + Buffer.from(content));

async function playRematch(page) {
  await finishWith(page, move);
  await actionButton(page, 'rematch').click();
  await expect(page.locator('.table')).toBeVisible();
  expect(await passPauses(page)).toBe('input');
  await actionButton(page, 'log').click();
}

const FAULTS = {
  poki: ['is missing', 'throws', 'rejects', 'never starts'],
  crazygames: ['is missing', 'throws', 'is disabled', 'never starts'],
};

for (const portal of ['poki', 'crazygames']) {
  test.describe(portal, () => {
    // In one worker, so that the ZIP is built once.
    test.describe.configure({ mode: 'default' });
    let zip = new Uint8Array();
    test.beforeAll(async () => {
      process.env.ABRA_ZOO_SERVER = test.info().project.use.baseURL;
      zip = await zipFor(portal).finally(() => delete process.env.ABRA_ZOO_SERVER);
    });

    test('calls come in order, and an ad between matches is silent and takes no input', async ({ page, webHost }) => {
      expect(traitsOf(textsOf(zip))).toEqual({ sdks: [portal], worker: false });
      const address = addressOf({ mute: null }, fragmentOf(record));
      const outside = await openZip({ page, webHost }, zip, address, scriptOf(portal));
      await waitForStatus(page, 'input');
      const loading = portal === 'poki' ? ['init', 'gameLoadingFinished'] : ['init', 'loadingStart', 'loadingStop'];
      await expectCalls(page, portal === 'poki' ? loading : [...loading, 'gameplayStart']);

      await finishWith(page, move);
      await expect.poll(() => soundOf(page)).toBe('running');
      await actionButton(page, 'rematch').click();
      const untilAd = [...loading, 'gameplayStart', 'gameplayStop', 'ad'];
      await expectCalls(page, untilAd);
      await page.evaluate('portal.ad.start()');
      await page.mouse.click(320, 180);
      await expect.poll(() => soundOf(page)).toBe('suspended');
      await expect(page.locator('#page')).toHaveAttribute('inert');
      expect(await statusOf(page)).toBe('busy');

      await page.evaluate('portal.ad.end()');
      await expect.poll(() => soundOf(page)).toBe('running');
      await actionButton(page, 'pause').click();
      await actionButton(page, 'menu').click();
      await expectCalls(page, [...untilAd, 'gameplayStart', 'gameplayStop']);
      expect(await page.evaluate('portal.breaches')).toEqual([]);
      expect(outside).toEqual([SDKS[portal].url]);
    });

    test("the portal's invitation leads to its table, and the table's own is the portal's link", async ({
      page,
      context,
      webHost,
      baseURL,
    }) => {
      const code = await createTable(baseURL, { game: 'zoo', seats: ['human', 'human'] });
      await context.grantPermissions(['clipboard-read', 'clipboard-write']);
      const sdk = scriptOf(portal, { invitation: { table: code.toLowerCase() }, disableChat: true });
      await openZip({ page, webHost, server: baseURL }, zip, addressOf(), sdk);
      expect(await codeOn(page)).toBe(code);
      await sitDown(page);
      await actionButton(page, 'invite').click();
      await expect
        .poll(() => page.evaluate('navigator.clipboard.readText()'))
        .toContain(`https://portal.test/game?table=${code}&invited=1`);

      const friend = await joinTable(baseURL, code, { name: 'Ben' });
      await expect(page.locator('.table'))
        .toBeVisible()
        .finally(() => friend.close());
      await expectRooms(page, portal === 'crazygames' ? [openRoom(code), { roomId: code, isJoinable: false }] : []);
      await expect(actionButton(page, 'react')).toHaveCount(portal === 'crazygames' ? 0 : 1);
      expect(await page.evaluate('portal.breaches')).toEqual([]);
    });

    for (const [how, mark, layout] of [
      ['is invited', { invited: '1' }, 'table'],
      ['scans the code', {}, 'hand'],
    ]) {
      test(`beside a big screen, a phone that ${how} is a ${layout}`, async ({ page, webHost, baseURL }) => {
        const code = await stageTable(baseURL, 'zoo');
        const stage = new TableClient(baseURL, code, undefined, 'stage');
        try {
          await expect.poll(() => stage.table.get()?.hasStage).toBe(true);
          await page.setViewportSize({ width: 360, height: 640 });
          const sdk = scriptOf(portal, { invitation: { table: code, ...mark } });
          await openZip({ page, webHost, server: baseURL }, zip, addressOf(), sdk);
          await sitDown(page);
          await expect(page.locator('main')).toHaveAttribute('data-layout', layout);
        } finally {
          stage.close();
        }
      });
    }

    for (const fault of FAULTS[portal]) {
      test(`the game goes on if the SDK ${fault}`, async ({ page, webHost }) => {
        await openZip({ page, webHost }, zip, NEAR_END, fault === 'is missing' ? null : scriptOf(portal, { fault }));
        await playRematch(page);
        await expect(page.locator('.notice')).toHaveCount(0);
        if (fault !== 'is missing') expect(await page.evaluate('portal.breaches')).toEqual([]);
      });
    }

    if (portal === 'poki') {
      for (const viewport of [
        { width: 360, height: 640 },
        { width: 640, height: 360 },
      ]) {
        test(`at ${viewport.width}x${viewport.height} the pill covers nothing`, async ({ browser, webHost }) => {
          const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true });
          const underPill = (elements) =>
            elements
              .filter((element) => {
                const { left, top, bottom, width } = element.getBoundingClientRect();
                return width > 1 && left < 62 && top < portal.pillTop + 46 && bottom > portal.pillTop;
              })
              .map((element) => element.outerHTML);
          await openZip({ page, webHost }, zip, addressOf(), scriptOf(portal));
          await expectCalls(page, ['init', 'gameLoadingFinished']);
          expect(await page.evaluate('portal.pillTop')).toBe(0);
          expect(await page.locator('h1, button').evaluateAll(underPill)).toEqual([]);
          await switchTo(page, record);
          expect(await page.locator('[data-seat], button').evaluateAll(underPill)).toEqual([]);
          await page.close();
        });
      }
      return;
    }

    test('the portal keeps the saves, and chooses the language and the silence', async ({ page, webHost }) => {
      const address = addressOf({ mute: null }, fragmentOf(record));
      await openZip({ page, webHost }, zip, address, scriptOf(portal, { locale: 'zh-TW' }));
      await actionButton(page, 'log').click();
      await expect(page.locator('html')).toHaveAttribute('lang', 'zh-TW');
      await expect.poll(() => soundOf(page)).toBe('running');
      await page.evaluate('portal.changeSettings({ muteAudio: true })');
      await expect.poll(() => soundOf(page)).toBe('suspended');

      await page.goto(`${webHost.url}games/1/${addressOf()}`);
      await actionButton(page, 'resume').click();
      await finishWith(page, move);
      expect(await page.evaluate('Object.keys(localStorage)')).toEqual(['portal-data']);
    });

    test("what is saved before a slow start joins the portal's saves", async ({ page, webHost }) => {
      await page.clock.install();
      await openZip({ page, webHost }, zip, NEAR_END, scriptOf(portal, { fault: 'never starts' }));
      await expectCalls(page, ['init']);
      await page.clock.fastForward(5000);
      await waitForStatus(page, 'input');
      expect(await savedRecords(page)).toHaveLength(1);
      await page.evaluate('portal.finishStarting()');
      await expect.poll(() => page.evaluate('Object.keys(localStorage)')).toEqual(['portal-data']);
      expect(await portalSaves(page)).toMatchObject([{ moves: record.moves }]);
    });

    test("instant multiplayer opens a room under the player's username, and an invitation leads on to another", async ({
      page,
      webHost,
      baseURL,
    }) => {
      const sdk = scriptOf(portal, { isInstantMultiplayer: true, username: 'Mei.Lin_88' });
      await openZip({ page, webHost, server: baseURL }, zip, addressOf(), sdk);
      const own = await codeOn(page);
      await expect(page.locator('.table-seats')).toContainText('Mei.Lin_88');
      await expectRooms(page, [openRoom(own)]);

      const friends = await createTable(baseURL, { game: 'zoo', seats: ['human', 'human'] });
      await page.evaluate(`portal.logIn({ username: 'Mei.Again' }), portal.acceptInvitation({ table: '${friends}' })`);
      await expectRooms(page, [openRoom(own), null, openRoom(friends)]);
      await expect(page.getByLabel('Your name')).toHaveValue('Mei.Again');
      await page.goBack();
      await waitForStatus(page, 'menu');
      await expectRooms(page, [openRoom(own), null, openRoom(friends), null]);
      expect(await page.evaluate('portal.breaches')).toEqual([]);
    });

    test("two tabs keep each other's saves", async ({ page, context, webHost }) => {
      await openZip({ page, webHost }, zip, addressOf(), scriptOf(portal));
      await waitForStatus(page, 'menu');
      const other = await context.newPage();
      await other.goto(`${webHost.url}games/1/${NEAR_END}`);
      await waitForStatus(other, 'input');
      await expect(actionButton(page, 'resume')).toBeVisible();
      await actionButton(page, 'play-abra').click();
      await expect.poll(async () => (await portalSaves(page)).map(({ game }) => game).sort()).toEqual(['abra', 'zoo']);
    });

    test('a quick pause and resume ends with the portal knowing that play goes on', async ({ page, webHost }) => {
      await openZip({ page, webHost }, zip, NEAR_END, scriptOf(portal));
      await waitForStatus(page, 'input');
      for (let time = 0; time < 2; time++) {
        await actionButton(page, 'pause').click();
        await page.keyboard.press('Escape');
        await expect(page.locator('dialog')).toHaveCount(0);
      }
      await expect.poll(async () => (await callsOf(page)).slice(-2)).toEqual(['gameplayStop', 'gameplayStart']);
      expect(await page.evaluate('portal.breaches')).toEqual([]);
    });
  });
}

function buildPortal(words, variables) {
  const env = { ...process.env, ...variables };
  return spawnSync(process.execPath, ['--import', 'tsx', 'scripts/portal/build.ts', ...words], {
    env,
    encoding: 'utf8',
  });
}

test('a machine with neither Chromium nor ffmpeg is told so, and gets its ZIP, here of one game', async ({
  page,
  webHost,
}) => {
  const missing = { PORTALS_DIR: webHost.folder, CHROMIUM_PATH: '/no/chromium', FFMPEG_PATH: '', PATH: webHost.folder };
  const { status, stderr } = buildPortal(['poki', 'only=zoo'], missing);
  expect(status).toBe(1);
  expect(stderr).toMatch(/covers were not made.*CHROMIUM_PATH.*\n.*videos were not made. This needs ffmpeg/);
  await openZip({ page, webHost }, readFileSync(join(webHost.folder, 'poki-zoo/abra-zoo-poki-zoo.zip')), addressOf());
  await expect(actionButton(page, 'play-zoo')).toBeVisible();
  await expect(actionButton(page, 'play-abra')).toHaveCount(0);
});

test('the thumbnail is filmed from the game: a silent MP4 of the right length, which keeps moving', async ({
  baseURL,
}, info) => {
  test.skip(!findFfmpeg(), 'ffmpeg is not installed');
  const [file, side, framesASecond] = [info.outputPath('thumbnail.mp4'), 270, 4];
  await makeVideo(file, { ...PORTALS.poki.videos[0], size: [side, side], framesASecond }, `${baseURL}/`);
  const decode = ['-i', file, ...'-f rawvideo -pix_fmt gray -'.split(' ')];
  const { stdout: pixels, stderr } = spawnSync(findFfmpeg(), decode, { maxBuffer: 2 ** 24 });
  expect(String(stderr)).toMatch(/Duration: 00:00:0(4|5|6\.00).*Video: h264.*yuv420p.* 270x270/s);
  expect(String(stderr)).not.toContain('Audio');
  const frames = range(pixels.length / side ** 2).map((index) =>
    pixels.subarray(index * side ** 2).subarray(0, side ** 2),
  );
  const changedPixels = (index) =>
    frames[index].filter((grey, at) => Math.abs(grey - frames[index + 1][at]) > 24).length;
  const moving = range(frames.length - 1).filter((index) => changedPixels(index) > 100);
  expect(moving.length).toBeGreaterThan(frames.length / 2);
});

test('itch: one command writes a ZIP that plays, with a cover beside it', async ({ page, webHost }) => {
  expect(buildPortal(['itch'], { PORTALS_DIR: webHost.folder })).toMatchObject({ status: 0 });
  const folder = join(webHost.folder, 'itch');
  expect(readdirSync(folder)).toEqual(['abra-zoo-itch.zip', 'cover-630x500.png']);
  const cover = sharp(join(folder, 'cover-630x500.png'));
  expect(await cover.metadata()).toMatchObject({ width: 630, height: 500 });
  expect((await cover.stats()).entropy).toBeGreaterThan(5);

  const zip = readFileSync(join(folder, 'abra-zoo-itch.zip'));
  expect(Object.keys(unzipSync(zip))).toContain('third-party-notices.txt');
  expect(traitsOf(textsOf(zip))).toEqual({ sdks: [], worker: false });
  const outside = await openZip({ page, webHost }, zip, NEAR_END);
  await finishWith(page, move);
  await actionButton(page, 'share').click();
  await expect(actionButton(page, 'copy')).toBeVisible();
  await expect(page.locator('[data-action^="share-"]'), "a file host's address is never shared").toHaveCount(0);
  expect(outside).toEqual([]);
});

test('the ordinary build names no SDK, and makes no outside request in a match', async ({ page, baseURL }) => {
  const texts = pathsIn(SITE).map((path) => readFileSync(join(SITE, path), 'utf8'));
  expect(traitsOf(texts)).toEqual({ sdks: [], worker: true });
  const outside = [];
  await page.context().route(
    (url) => !url.href.startsWith(baseURL),
    (route) => route.abort().then(() => outside.push(route.request().url())),
  );
  await page.goto(addressOf({ mute: null, lang: 'zh-TW' }, fragmentOf(record)));
  await playRematch(page);
  expect(outside).toEqual([]);
});
