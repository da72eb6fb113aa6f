// Stands in for Phaser, which cannot load without a DOM. The tweens are Phaser's own, and an image is only its pose.
import { EventEmitter } from 'node:events';
import TweenManager from '../../node_modules/phaser/src/tweens/TweenManager.js';

class Image {
  constructor(textures, key) {
    this.textures = textures;
    this.setTexture(key);
  }

  setTexture(key) {
    const { width, height } = this.textures.get(key);
    return Object.assign(this, { texture: { key }, width, height });
  }

  setScale = (scaleX, scaleY) => Object.assign(this, { scaleX, scaleY });
  setDepth = (depth) => Object.assign(this, { depth });
  destroy() {}
}

class Scene {
  constructor() {
    const canvases = new Map();
    this.textures = { create: (key, canvas) => void canvases.set(key, canvas), remove: (key) => canvases.delete(key) };
    this.add = { image: (_x, _y, key) => new Image(canvases, key) };
    this.cameras = { main: { zoom: 1, shake() {} } };
    this.game = { loop: { wake() {} } };
    this.tweens = new TweenManager({ sys: { events: new EventEmitter() } });
    this.tweens.start();
  }
}

export default { Scene };
