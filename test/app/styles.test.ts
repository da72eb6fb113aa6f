import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/core/rules.ts';

const PATHS = readdirSync('src', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
const read = (path) => readFileSync(`src/${path}`, 'utf8');

/** The words within a file's `class` attributes. */
const classesIn = (path) =>
  [...read(path).matchAll(/\bclass=("[^"]*"|\{.*\})/g)].flatMap(([, value]) =>
    [...value.replace(/\} [\w-]+=.*/, '').matchAll(/(?<=["'`\s])[a-z][a-z-]*(?=["'`\s])/g)].map(([name]) => name),
  );

// A table's styles stay in the page after its match, so a bare name of theirs would restyle any screen that used it.
test.each(GAME_IDS)('no class that %s styles on its own is used outside it', (game) => {
  const isOwn = (path) => path.startsWith(`games/${game}/`);
  const styled = PATHS.filter((path) => isOwn(path) && path.endsWith('.css')).flatMap((path) =>
    [...read(path).matchAll(/^\.([a-z-]+) \{/gm)].map(([, name]) => name),
  );
  const clashes = PATHS.filter((path) => !isOwn(path) && path.endsWith('.tsx')).flatMap((path) =>
    classesIn(path).flatMap((name) => (styled.includes(name) ? `${name} in ${path}` : [])),
  );
  expect(styled.length).toBeGreaterThan(10);
  expect(clashes).toEqual([]);
});

// Their names are global, so the sheet that loads last would replace the other's animation.
test('no two keyframes share a name', () => {
  const names = PATHS.filter((path) => path.endsWith('.css')).flatMap((path) =>
    [...read(path).matchAll(/@keyframes ([\w-]+)/g)].map(([, name]) => name),
  );
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
