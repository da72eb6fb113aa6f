import { expect, test } from '@playwright/test';

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const BLACK = [0, 0, 0];

/** Runs in the page: a black 200 px game with two square textures, and a way to read its pixels after a frame. */
async function boot(renderer) {
  const { default: Phaser } = await import('/phaser.js');
  const scene = await new Promise((resolve) => {
    class Bare extends Phaser.Scene {
      create() {
        resolve(this);
      }
    }
    new Phaser.Game({
      type: Phaser[renderer],
      scale: { mode: Phaser.Scale.NONE, width: 200, height: 200 },
      backgroundColor: '#000000',
      scene: Bare,
    });
  });
  const { game } = scene;
  for (const colour of ['red', 'blue']) {
    const context = Object.assign(document.createElement('canvas'), { width: 40, height: 40 }).getContext('2d');
    context.fillStyle = colour;
    context.fillRect(0, 0, 40, 40);
    scene.textures.create(colour, context.canvas).add('__BASE', 0, 0, 0, 40, 40);
  }
  const pixel = (x, y) =>
    new Promise((resolve) =>
      game.events.once(Phaser.Core.Events.POST_RENDER, () => {
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(game.canvas, -x, -y);
        resolve([...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
      }),
    );
  Object.assign(window, { Phaser, game, scene, pixel });
}

for (const renderer of ['CANVAS', 'WEBGL']) {
  test(`the trimmed Phaser does all that the tables ask of it, in ${renderer}`, async ({ page }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.route('/phaser.js', (route) => route.fulfill({ path: 'generated/phaser/phaser.js' }));
    await page.route('/bare', (route) => route.fulfill({ contentType: 'text/html', body: '<body></body>' }));
    await page.goto('/bare');
    await page.evaluate(boot, renderer);
    const pixelAt = (x, y) => page.evaluate(([x, y]) => pixel(x, y), [x, y]);
    const change = (script) => page.evaluate(`{ ${script}; } null`);
    expect(await page.evaluate(`game.renderer.type === Phaser.${renderer}`)).toBe(true);

    await change(`window.red = scene.add.image(100, 100, 'red'); window.blue = scene.add.image(100, 100, 'blue')`);
    expect(await pixelAt(100, 100)).toEqual(BLUE);
    await change('red.setDepth(1)');
    expect(await pixelAt(100, 100)).toEqual(RED);
    await change('red.setAlpha(0.4)');
    expect(await pixelAt(100, 100)).toEqual([102, 0, 153].map((level) => expect.closeTo(level, -1)));
    await change(`red.setAlpha(1).setAngle(45); blue.destroy(); scene.textures.remove('blue')`);
    expect([await pixelAt(124, 100), await pixelAt(118, 118)]).toEqual([RED, BLACK]);
    await change('red.setAngle(0).setScale(2, 1)');
    expect([await pixelAt(135, 100), await pixelAt(100, 135)]).toEqual([RED, BLACK]);
    await change('scene.cameras.main.setZoom(2)');
    expect(await pixelAt(100, 135)).toEqual(RED);

    await change('scene.cameras.main.setZoom(1); game.scale.resize(400, 300)');
    await page.evaluate(
      () => new Promise((done) => scene.cameras.main.shake(50).once('camerashakecomplete', () => done())),
    );
    await page.evaluate(
      () =>
        new Promise((done) =>
          scene.tweens.add({ targets: red, x: 350, duration: 50, ease: 'Back.easeOut', onComplete: () => done() }),
        ),
    );
    expect([await pixelAt(350, 100), await pixelAt(100, 100)]).toEqual([RED, BLACK]);

    const framesAsleep = await page.evaluate(async () => {
      game.loop.sleep();
      const before = game.loop.frame;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return game.loop.frame - before;
    });
    expect(framesAsleep).toBe(0);
    await change('red.setY(250); game.loop.wake()');
    expect(await pixelAt(350, 250)).toEqual(RED);

    if (renderer === 'WEBGL') {
      await page.evaluate(async () => {
        const next = (event) => new Promise((done) => game.renderer.once(event, () => setTimeout(done)));
        const extension = game.renderer.gl.getExtension('WEBGL_lose_context');
        extension.loseContext();
        await next(Phaser.Renderer.Events.LOSE_WEBGL);
        extension.restoreContext();
        await next(Phaser.Renderer.Events.RESTORE_WEBGL);
      });
      expect(await pixelAt(350, 250)).toEqual(RED);
    }

    await change(`game.scene.remove('default')`);
    expect(await pixelAt(350, 250)).toEqual(BLACK);
    await change('game.destroy(true)');
    await expect(page.locator('canvas')).toHaveCount(0);
    expect(errors).toEqual([]);
  });
}
