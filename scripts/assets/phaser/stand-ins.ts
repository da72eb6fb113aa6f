const NOTHING = '{}';
/** For a subsystem that Phaser always makes, and that nothing here asks for afterwards. */
const IDLE_CLASS = 'class {}';

const objectOf = (modules: Record<string, string>) =>
  `{ ${Object.entries(modules)
    .map(([name, path]) => `${name}: require('${path}')`)
    .join()} }`;

const IMAGE_COMPONENTS =
  'Alpha AlphaSingle BlendMode Depth Flip GetBounds Lighting Origin RenderNodes RenderSteps ScrollFactor Size TextureCrop Tint Transform TransformMatrix Visible';

/** Modules of `phaser/src` that the parts we use require but never run, and the expression that replaces each. */
const STAND_INS: readonly (readonly [modules: RegExp, expression: string])[] = [
  [/^(animations\/AnimationManager|input\/InputManager|cache\/CacheManager)$/, IDLE_CLASS],
  [/^textures\/DynamicTexture$/, IDLE_CLASS],
  [/^gameobjects\/tilesprite\/TileSprite$/, 'class { setOrigin() { return this; } destroy() {} }'],
  [/^textures\/parsers\/index$/, objectOf({ Canvas: './Canvas', Image: './Image' })],
  [/^math\/index$/, objectOf({ RandomDataGenerator: './random-data-generator/RandomDataGenerator' })],
  [
    /^gameobjects\/components\/index$/,
    `{ Mask: {}, Filters: {}, FilterList: class { getActive() { return []; } destroy() {} },
      ...${objectOf(Object.fromEntries(IMAGE_COMPONENTS.split(' ').map((name) => [name, `./${name}`])))} }`,
  ],
  [/^renderer\/snapshot\//, NOTHING],
  [/^renderer\/webgl\/renderNodes\/filters\//, NOTHING],
  [
    /^renderer\/webgl\/renderNodes\/.*(PointLight|Shape|Strip|Tile|Mesh|Stamp|Vertex|DynamicTexture|Path|DrawLine|HandlerTri$)/,
    NOTHING,
  ],
];

export function standInFor(module: string): string | undefined {
  return STAND_INS.find(([modules]) => modules.test(module))?.[1];
}
