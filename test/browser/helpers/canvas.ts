import { createHash } from 'node:crypto';
import { expect } from '@playwright/test';

/** Runs in the page: `animationFrames.wanted` is empty while the game sleeps, and `isHeld` keeps frames from coming. */
function gateFrames() {
  const request = window.requestAnimationFrame.bind(window);
  const frames = { wanted: new Set(), isHeld: false, lastId: 0 };
  window.animationFrames = frames;
  window.cancelAnimationFrame = (id) => frames.wanted.delete(id);
  window.requestAnimationFrame = (callback) => {
    const id = ++frames.lastId;
    const tick = (time) => {
      if (frames.isHeld) request(tick);
      else if (frames.wanted.delete(id)) callback(time);
    };
    frames.wanted.add(id);
    request(tick);
    return id;
  };
}

/** Call before the page is opened, for all that follows in this file. */
export const watchFrames = (page) => page.addInitScript(gateFrames);

/** While frames are held, no animation can end by itself, however slow the test is. */
export const holdFrames = (page, isHeld = true) =>
  page.evaluate((held) => Object.assign(animationFrames, { isHeld: held }).isHeld, isHeld);

export async function waitUntilStill(page) {
  const isStill = async () => {
    await new Promise(requestAnimationFrame);
    return animationFrames.wanted.size === 0;
  };
  await expect.poll(() => page.evaluate(isStill), { message: 'the game stops drawing', intervals: [20] }).toBe(true);
}

/** A digest of the still table. It needs the Canvas renderer, and reduced motion to keep the scenery in one place. */
export async function pixelsOf(page) {
  await page.mouse.move(0, 0);
  await waitUntilStill(page);
  const picture = await page.locator('#stage canvas').evaluate((canvas) => canvas.toDataURL());
  return createHash('sha1').update(picture).digest('hex');
}
