import puppeteer from 'puppeteer-core';
import { FLAGS, findChromium } from '../../../scripts/programs/chromium.ts';
import { expect } from '../helpers/test.ts';
import { test } from './devices.ts';

/** Runs in the page: notes each sound that starts and each wake lock that is granted, and changes neither. */
function listen() {
  Object.assign(window, { sounds: [], locks: [] });
  const { connect, start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.connect = function (gain) {
    this.gainNode = gain;
    return connect.call(this, gain);
  };
  AudioBufferSourceNode.prototype.start = function (...times) {
    const isMusicHeard = sounds.some(({ source }) => source.loop && source.gainNode.gain.value > 0);
    const isHeard = this.context.state === 'running' && Howler.masterGain.gain.value > 0;
    sounds.push({ source: this, isHidden: document.hidden, isHeard, isMusicHeard });
    return start.apply(this, times);
  };
  const { request } = WakeLock.prototype;
  WakeLock.prototype.request = async function (type) {
    locks.push(await request.call(this, type));
    return locks.at(-1);
  };
}

// Playwright keeps every page visible, so this drives a whole Chromium in which another tab really covers the game.
test('the screen stays on at a table, and a hidden tab’s turn makes one sound without the music', async ({
  baseURL,
  friendAt,
}) => {
  const host = await friendAt(baseURL);
  const args = [...FLAGS, '--no-sandbox'];
  const browser = await puppeteer.launch({
    executablePath: findChromium(),
    args,
    defaultViewport: { width: 640, height: 480 },
  });
  try {
    const page = await browser.newPage();
    const inPage = (read) => expect.poll(() => page.evaluate(read));
    const heldLocks = () => locks.filter(({ released }) => !released).length;
    await page.evaluateOnNewDocument(listen);
    await page.goto(`${baseURL}?speed=instant#table=${host.code}`);
    await page.locator('[data-action="join"]').click();
    await inPage(heldLocks).toBe(1);
    await expect.poll(() => host.table.get().seats.length).toBe(2);
    await host.start();
    await inPage(() => sounds.some(({ source }) => source.loop && source.gainNode.gain.value > 0)).toBe(true);

    await (await browser.newPage()).bringToFront();
    await inPage(() => [document.hidden, Howler.ctx.state]).toEqual([true, 'suspended']);
    await host.play('draw', 'claim 1 fox');
    await inPage(() => document.title).toMatch(/Your turn/);
    const whileHidden = () => sounds.filter(({ isHidden }) => isHidden).map(({ source, ...sound }) => sound);
    await inPage(() => sounds.at(-1).isHidden && Howler.ctx.state).toBe('suspended');
    await inPage(whileHidden).toEqual([{ isHidden: true, isHeard: true, isMusicHeard: false }]);

    await page.bringToFront();
    await inPage(() => document.title).toBe('Abra & Zoo');
    await inPage(heldLocks).toBe(1);
    await inPage(() => sounds.some(({ source }) => source.loop && source.gainNode.gain.value > 0)).toBe(true);
    await page.evaluate(() => history.back());
    await page.locator('dialog [data-action="menu"]').click();
    await inPage(heldLocks).toBe(0);
  } finally {
    await browser.close();
  }
});
