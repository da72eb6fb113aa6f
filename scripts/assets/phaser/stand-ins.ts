import { fileURLToPath } from 'node:url';

const NOTHING = '{}';
/** For a subsystem that Phaser always makes, and that nothing here asks for afterwards. */
const IDLE_CLASS = 'class {}';
/** A camera asks each of its effects whether it has anything to do. */
const IDLE_EFFECT = 'class { reset() {} update() {} postRenderCanvas() {} postRenderWebGL() {} }';

const PROJECTION_MATRIX = JSON.stringify(fileURLToPath(new URL('projection-matrix.js', import.meta.url)));

const objectOf = (modules: Record<string, string>) =>
  `{ ${Object.entries(modules)
    .map(([name, path]) => `${name}: require('${path}')`)
    .join()} }`;

const IMAGE_COMPONENTS =
  'Alpha AlphaSingle BlendMode Depth Flip GetBounds Lighting Origin RenderNodes RenderSteps ScrollFactor Size TextureCrop Tint Transform TransformMatrix Visible';

/** Modules of `phaser/src` that the parts we use require but never run, and the expression that replaces each. */
const STAND_INS: readonly (readonly [modules: RegExp, expression: string])[] = [
  [/^(animations\/AnimationManager|input\/InputManager|cache\/CacheManager)$/, IDLE_CLASS],
  [/^textures\/(Dynamic|Canvas)Texture$/, IDLE_CLASS],
  [/^tweens\/tween\/(TweenChain|TweenFrameData)$/, IDLE_CLASS],
  [/^tweens\/builders\/(TweenChain|NumberTween|Stagger)Builder$/, NOTHING],
  [/^cameras\/2d\/effects\/(Fade|Flash|Pan|RotateTo|Zoom)$/, IDLE_EFFECT],
  // Before it removes a scene, Phaser asks this plugin whether the scene is on its way to another.
  [
    /^scene\/ScenePlugin$/,
    "require('../plugins/PluginCache').register('ScenePlugin', function () { this._target = null; }, 'scenePlugin')",
  ],
  [/^core\/DebugHeader$/, '() => {}'],
  [/^device\/(Audio|Video)$/, NOTHING],
  [/^geom\/(line\/Line|rectangle\/(GetPoints?|Random))$/, NOTHING],
  [/^utils\/array\/index$/, objectOf({ Add: './Add', Remove: './Remove', RemoveBetween: './RemoveBetween' })],
  [/^math\/Matrix4$/, `require(${PROJECTION_MATRIX}).ProjectionMatrix`],
  [/^gameobjects\/tilesprite\/TileSprite$/, 'class { setOrigin() { return this; } destroy() {} }'],
  [/^textures\/parsers\/index$/, objectOf({ Canvas: './Canvas', Image: './Image' })],
  [/^math\/index$/, `{ RandomDataGenerator: ${IDLE_CLASS} }`],
  [
    /^gameobjects\/components\/index$/,
    `{ Mask: {}, Filters: {}, FilterList: class { getActive() { return []; } destroy() {} },
      ...${objectOf(Object.fromEntries(IMAGE_COMPONENTS.split(' ').map((name) => [name, `./${name}`])))} }`,
  ],
  [/^renderer\/snapshot\//, NOTHING],
  // No image is lit or pixel art, and no camera has a colour of its own.
  [
    /^renderer\/webgl\/shaders\/(DefineLights|ApplyLighting|GetNormalFromMap|OutInverseRotation|DefineBlockyTexCoord)-glsl$/,
    "''",
  ],
  [/^renderer\/webgl\/renderNodes\/(FillCamera|FillRect|FillTri|BatchHandlerTriFlat)$/, IDLE_CLASS],
  [/^renderer\/webgl\/renderNodes\/filters\//, NOTHING],
  [
    /^renderer\/webgl\/renderNodes\/.*(PointLight|Shape|Strip|Tile|Mesh|Stamp|Vertex|DynamicTexture|Path|DrawLine|HandlerTri$)/,
    NOTHING,
  ],
];

export function standInFor(module: string): string | undefined {
  return STAND_INS.find(([modules]) => modules.test(module))?.[1];
}
