// The parts of Phaser that the game uses. The types still offer all of it: add a part here before using it.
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
