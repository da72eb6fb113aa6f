import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { LOOP_MARGIN_SECONDS, LOOP_SECONDS } from '../../src/audio/sounds.ts';
import { CUES } from '../../src/games/abra/assets/sounds.ts';

const PAGE = `<button>Press</button><script type="module">window.audio = (await import('./audio.js')).audio;</script>`;
let files = new Map();

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  const rolldownOptions = {
    input: 'src/audio/audio.ts',
    preserveEntrySignatures: 'exports-only',
    output: { entryFileNames: 'audio.js' },
  };
  const { output } = await build({
    configFile: false,
    base: './',
    logLevel: 'error',
    build: { write: false, assetsInlineLimit: 0, rolldownOptions },
  });
  files = new Map(output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]));
});

/** Runs in the page: notes each source that starts, by whether it loops. */
function listen() {
  Object.assign(window, { effects: [], loops: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    (this.loop ? loops : effects).push(this);
    start.apply(this, args);
  };
}

/** Opens a page with only a button and the `audio` module. */
async function open(page, refused = /^$/) {
  const seen = { requests: [], errors: [] };
  page.on('pageerror', (error) => seen.errors.push(error.message));
  await page.route('/sound/**', (route) => {
    const name = route.request().url().split('/sound/')[1];
    if (name === '') return route.fulfill({ contentType: 'text/html', body: PAGE });
    seen.requests.push(name);
    if (refused.test(name)) return route.abort();
    return route.fulfill({
      contentType: name.endsWith('.js') ? 'text/javascript' : 'audio/mpeg',
      body: files.get(name),
    });
  });
  await page.addInitScript(listen);
  await page.goto('/sound/');
  await page.waitForFunction('window.audio');
  return seen;
}

async function openWithMusic(page) {
  const seen = await open(page);
  await page.evaluate(`audio.setGame('abra'); audio.music('day'); audio.play('win')`);
  expect(seen.requests).toEqual(['audio.js']);
  await page.click('button');
  await page.waitForFunction('loops.length === 1');
  return seen;
}

test('nothing loads or queues before the first press, and music loads last', async ({ page }) => {
  const { requests } = await openWithMusic(page);
  expect(requests.findIndex((name) => name.includes('.theme.'))).toBe(requests.length - 1);
  expect(requests.filter((name) => name.includes('zoo.'))).toEqual([]);
  expect(await page.evaluate('[effects.length, loops[0].loopEnd - loops[0].loopStart]')).toEqual([0, LOOP_SECONDS]);
});

test('cues do not pile up', async ({ page }) => {
  await openWithMusic(page);
  const voices = await page.evaluate((cues) => {
    // Time stands still, but for these steps.
    let now = performance.now();
    performance.now = () => now;
    const play = (cue, gap) => {
      now += gap;
      audio.play(cue, { rate: 1.25 });
      return effects.length;
    };
    const repeated = [0, 1, 50, 50, 50].map((gap) => play('win', gap));
    return [repeated, cues.map((cue) => play(cue, 0)).at(-1), play('win', 9000)];
  }, Object.keys(CUES));
  expect(voices).toEqual([[1, 1, 2, 3, 3], 8, 9]);
  await page.waitForFunction('effects[0].playbackRate.value === 1.25');
});

test('one theme fades into the next', async ({ page }) => {
  await openWithMusic(page);
  await page.evaluate(`audio.setVolumes(1, 0.5); audio.music('night')`);
  await page.waitForFunction('loops.length === 2');
  const themes = `Howler._howls.filter((howl) => howl._src.includes('.theme.'))`;
  await expect
    .poll(() => page.evaluate(`${themes}.map((howl) => [howl._src, howl.volume()])`))
    .toEqual([[expect.stringContaining('night'), 0.5]]);
});

test('a theme that is asked for again while it fades out plays again', async ({ page }) => {
  await openWithMusic(page);
  await page.evaluate(`audio.music(null); audio.music('day')`);
  await page.waitForFunction('loops.length === 2');
  await page.evaluate('audio.setVolumes(1, 0); audio.setVolumes(1, 0.5)');
  await page.waitForFunction('loops.length === 3');
});

test('mute silences a theme whose download failed once', async ({ page }) => {
  await openWithMusic(page);
  await page.route(/theme\.night/, (route) => route.abort(), { times: 1 });
  await page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      if (this.src) window.element = this;
      return play.call(this);
    };
    audio.music('night');
  });
  await page.waitForFunction('window.element');
  expect(await page.evaluate('audio.setMuted(true); element.muted')).toBe(true);
  expect(await page.evaluate('audio.setMuted(false); element.muted')).toBe(false);
});

test('a theme that the server refused is tried again on the next press', async ({ page }) => {
  await openWithMusic(page);
  await page.route(/theme\.night/, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.evaluate(`audio.music('night')`);
  await expect.poll(() => page.click('button').then(() => page.evaluate('loops.length'))).toBe(2);
});

test('on Apple devices a finished cue lets go of its buffer', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    // Safari lets a source's buffer be replaced, and Chromium does not.
    const { set } = Object.getOwnPropertyDescriptor(AudioBufferSourceNode.prototype, 'buffer');
    Object.defineProperty(AudioBufferSourceNode.prototype, 'buffer', {
      set(buffer) {
        this.heldSamples = buffer.length;
        set.call(this, buffer);
      },
    });
  });
  await openWithMusic(page);
  await page.evaluate(`audio.play('tick')`);
  await page.waitForFunction('effects[0].heldSamples === 1');
});

test('cues are dropped while muted or interrupted, and a press brings sound back', async ({ page }) => {
  await openWithMusic(page);
  await page.evaluate(`audio.setMuted(true); audio.play('cat')`);
  await page.waitForFunction(`Howler.ctx.state === 'suspended'`);
  await page.evaluate('audio.setMuted(false)');
  await page.waitForFunction(`Howler.ctx.state === 'running'`);
  await page.evaluate(`Howler.ctx.suspend().then(() => audio.play('wool'))`);
  await page.click('button');
  await page.waitForFunction(`Howler.ctx.state === 'running'`);
  expect(await page.evaluate(`audio.play('potion'); [effects.length, loops.length]`)).toEqual([1, 1]);
});

for (const [fault, refused, script, lastRequest] of [
  ['no Web Audio', /^$/, 'delete window.AudioContext', /mixer/],
  [
    'an audio context that throws',
    /^$/,
    'window.AudioContext = class { constructor() { throw new Error(); } }',
    /mixer/,
  ],
  ['sounds that do not load', /mp3$/, '', /theme/],
  ['a mixer that does not load', /mixer/, '', /mixer/],
]) {
  test(`with ${fault} there is silence and no error`, async ({ page }) => {
    await page.addInitScript(script);
    const { errors, requests } = await open(page, refused);
    await page.evaluate(`audio.setGame('zoo'); audio.music('zoo')`);
    await page.click('button');
    await expect.poll(() => requests.join()).toMatch(lastRequest);
    await page.waitForLoadState('networkidle');
    expect(await page.evaluate(`audio.play('cat'); audio.music('day'); audio.setMuted(true); effects.length`)).toBe(0);
    expect(errors).toEqual([]);
  });
}

/** Runs in the page: decodes a file, and measures in decibels its peak, its loudest 0.1 s and the step at its seam. */
async function measure([base64, seamSeconds, loopSeconds]) {
  const rate = 48_000;
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const samples = (await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.buffer)).getChannelData(0);
  const decibels = (power) => 10 * Math.log10(power);
  const powerOf = (part) => part.reduce((total, sample) => total + sample ** 2, 0) / (0.1 * rate);
  const tenthAt = (seconds) => samples.slice(Math.round(seconds * rate), Math.round((seconds + 0.1) * rate));
  const starts = Array.from({ length: samples.length / (0.02 * rate) }, (_, step) => 0.02 * step);
  const [start, end] = [tenthAt(seamSeconds), tenthAt(seamSeconds + loopSeconds)];
  return {
    peak: decibels(samples.reduce((most, sample) => Math.max(most, sample ** 2), 0)),
    loudness: decibels(Math.max(...starts.map((seconds) => powerOf(tenthAt(seconds))))),
    seam: decibels(powerOf(end.map((sample, index) => sample - start[index])) / powerOf(start)),
  };
}

test('every sound is its own, none clips, levels are even, and each loop joins up', async ({ page }) => {
  const names = readdirSync('generated/sounds').filter((name) => name.endsWith('.mp3'));
  const encoded = names.map((name) => readFileSync(`generated/sounds/${name}`, 'base64'));
  expect(new Set(encoded).size).toBe(names.length);
  for (const [index, name] of names.entries()) {
    const { peak, loudness, seam } = await page.evaluate(measure, [encoded[index], LOOP_MARGIN_SECONDS, LOOP_SECONDS]);
    expect(peak, name).toBeLessThan(-5);
    expect(loudness, name).toBeGreaterThan(-28);
    expect(loudness, name).toBeLessThan(name.includes('.theme.') ? -25 : -17);
    if (name.includes('.theme.')) expect(seam, name).toBeLessThan(-20);
  }
});
