import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** Each may import only from those before it. */
const LAYERS = [
  'core',
  'room',
  'protocol',
  'text',
  'art',
  'charts',
  'browser',
  'storage',
  'audio',
  'scene',
  'ui',
  'games',
  'server',
  'online',
  'app',
  'screens',
  'embed',
  'offline',
  'index.ts',
  'cli',
];
const DOM = /(?<!\/)\b(?:document|window|navigator|localStorage|location|globalThis)\.\w|\bHTML\w*Element\b/;
const IMPORT = /\b(?:import|export)( type)?\s[^;'=]*?from '([^']+)'|\bimport[ (]'([^']+)'/g;

const SOURCES = new Map(
  readdirSync('src', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => [path, readFileSync(`src/${path}`, 'utf8').replace(/\/\*.*?\*\/|(?<!:)\/\/[^\n]*/gs, '')]),
);

/** `to` is a path under src, or a package's name. */
const IMPORTS = [...SOURCES].flatMap(([from, source]) =>
  [...source.matchAll(IMPORT)].map(([, type, named, bare]) => {
    const isPackage = !(named ?? bare).startsWith('.');
    const to = isPackage ? (named ?? bare) : posix.join(posix.dirname(from), named ?? bare);
    return { from, to, isPackage, isType: type !== undefined };
  }),
);

function filesLike(pattern) {
  const files = [...SOURCES.keys()].filter((path) => pattern.test(path));
  expect(files, `files like ${pattern}`).not.toEqual([]);
  return files;
}

function importsOf(pattern, isForbidden) {
  const files = filesLike(pattern);
  return IMPORTS.filter((link) => files.includes(link.from) && isForbidden(link)).map(
    ({ from, to }) => `${from} → ${to}`,
  );
}

/** The packages and the DOM that these files pull in at run time, directly or not. */
function outsideOf(pattern) {
  const [reached, outside] = [new Set(filesLike(pattern)), new Set()];
  for (const file of reached) {
    if (DOM.test(SOURCES.get(file) ?? '')) outside.add(`the DOM, in ${file}`);
    for (const { from, to, isPackage, isType } of IMPORTS) {
      if (from === file && !isType) (isPackage ? outside : reached).add(to);
    }
  }
  return [...outside];
}

test('every folder is a layer, and imports only from those below it', () => {
  const layerOf = (path) => LAYERS.indexOf(path.split('/')[0]);
  expect(filesLike(/\//).filter((path) => layerOf(path) < 0)).toEqual([]);
  const isUpward = ({ from, to }) => layerOf(to) > layerOf(from) || (layerOf(to) < 0 && SOURCES.has(to));
  expect(importsOf(/\//, isUpward)).toEqual([]);
});

test('the server and the command line stay apart from the page', () => {
  const inNode = /^(server|cli)\//;
  expect(importsOf(/^(?!server\/|cli\/)/, ({ to }) => inNode.test(to) || to.startsWith('node:'))).toEqual([]);
  expect(importsOf(inNode, ({ to }) => /^(online|app|screens|embed|offline)\//.test(to))).toEqual([]);
  expect(outsideOf(/^server\//).filter((name) => /^(the DOM|preact|phaser|xstate)/.test(name))).toEqual([]);
});

test('engines know only core', () => {
  expect(importsOf(/^games\/\w+\/engine\//, ({ to }) => !/^(core|games\/\w+\/engine)\//.test(to))).toEqual([]);
});

test('no game imports another', () => {
  expect(importsOf(/^games\/abra\//, ({ to }) => to.startsWith('games/zoo/'))).toEqual([]);
  expect(importsOf(/^games\/zoo\//, ({ to }) => to.startsWith('games/abra/'))).toEqual([]);
});

test('outside its folder, only three files name a game', () => {
  const ids = filesLike(/^games\/\w+\/manifest\.ts$/)
    .map((path) => path.split('/')[1])
    .join('|');
  const naming = new RegExp(`['"\`/](${ids})['"\`/]|\\.(${ids})\\b|theme-(${ids})\\b`);
  const outside = filesLike(/^(?!games\/\w+\/)/).filter((path) => naming.test(SOURCES.get(path)));
  expect(outside.sort()).toEqual(['core/rules.ts', 'games/registry.ts', 'index.ts']);
});

test('the library, the bots and the coaches pull in no package and no DOM', () => {
  expect(outsideOf(/^index\.ts$|^core\/(?!(read|parse)-record)|^games\/\w+\/(engine|bots|coach)\//)).toEqual([]);
});

test('charts pull in XState alone', () => {
  expect(outsideOf(/^charts\/|^games\/\w+\/chart\.ts$/)).toEqual(['xstate']);
});

test('scenes and HUDs cannot reach a match or make a move in one', () => {
  const displays = /^(scene|ui)\/|^games\/\w+\/(scene|hud|art)\//;
  const holdsState = /engine\/index\.ts$|^games\/registry\.ts$|^core\/match\.ts$/;
  expect(importsOf(displays, ({ to }) => holdsState.test(to))).toEqual([]);
  expect(
    filesLike(displays).filter((path) => /\b(engine|match)\.play\(|\b(Abra|Zoo)State\b/.test(SOURCES.get(path))),
  ).toEqual([]);
});

test('Phaser stays in the scenes, and Howler in the audio', () => {
  expect(importsOf(/^(?!scene\/|games\/\w+\/scene\/)/, ({ to }) => to === 'phaser')).toEqual([]);
  expect(importsOf(/^(?!audio\/)/, ({ to }) => to === 'howler')).toEqual([]);
});
