// The parts of Phaser that the game uses. The types still offer all of it: add a part here before using it. Code can
// thus pass the type check and fail in the page, which is why browser tests run on the built site.
//
// canvas-image.ts, stage.ts and board.ts in src/scene rely on Phaser's internals. To upgrade it:
// 1. Install the exact version, run `npm run build`, and then `npx playwright test phaser-parts`.
// 2. If something is undefined, find its module in the stack. Add it here, or take its pattern out of stand-ins.ts.
// 3. Run `npm test` and `npm run bench -- frames idle leaks`, and play with `renderer=webgl` and `renderer=canvas`.
import 'phaser/src/events/EventEmitter.js';
import 'phaser/src/cameras/2d/CameraManager.js';
import 'phaser/src/gameobjects/DisplayList.js';
import 'phaser/src/gameobjects/image/ImageFactory.js';
import 'phaser/src/gameobjects/UpdateList.js';
import 'phaser/src/scene/ScenePlugin.js';
import 'phaser/src/tweens/TweenManager.js';
import constants from 'phaser/src/const.js';
import CoreEvents from 'phaser/src/core/events/index.js';
import Game from 'phaser/src/core/Game.js';
import RendererEvents from 'phaser/src/renderer/events/index.js';
import scaleModes from 'phaser/src/scale/const/SCALE_MODE_CONST.js';
import SceneEvents from 'phaser/src/scene/events/index.js';
import Scene from 'phaser/src/scene/Scene.js';

export default {
  ...constants,
  Game,
  Scene,
  Core: { Events: CoreEvents },
  Renderer: { Events: RendererEvents },
  Scale: scaleModes,
  Scenes: { Events: SceneEvents },
};
