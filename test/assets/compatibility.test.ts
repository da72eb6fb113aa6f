import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tooNewInScripts } from '../../scripts/compatibility/scripts.ts';
import { tooNewInStyles } from '../../scripts/compatibility/styles.ts';
import { inScratchFolder } from '../../scripts/folders.ts';

test.each([
  ['has', 'a:has(b) { top: 0; }'],
  ['container', '@container (width > 1px) { a { top: 0; } }'],
  ['container-type', 'a { container-type: size; }'],
  ['color-mix', 'a { color: color-mix(in srgb, red, blue); }'],
  ['dvh', 'a { height: 100dvh; }'],
  ['cqw', 'a { width: 5cqw; }'],
])('a style that uses %s is too new', (name, css) => {
  expect(tooNewInStyles(css)).toEqual([expect.stringContaining(`"${name}" is missing in`)]);
});

test('old styles pass', () => {
  expect(tooNewInStyles('/* :has() */ a:is(b):focus-visible { translate: 0 min(1px, 2vh); inset: 0; }')).toEqual([]);
});

test('a script may use what is too new only behind a guard', () =>
  inScratchFolder(async (folder) => {
    const tooNew = [
      '[1].toReversed();',
      'Object.groupBy([1], String);',
      'AbortSignal.any([]);',
      'new Path2D().roundRect(0, 0, 1, 1);',
      'new OffscreenCanvas(1, 1);',
      'requestIdleCallback(() => {});',
    ];
    const fine = ['new Path2D().roundRect?.(0, 0, 1, 1);', '[1].findLast(Boolean);', 'structuredClone([1].at(0));'];
    const file = join(folder, 'page.ts');
    writeFileSync(file, [...tooNew, ...fine, '/(?<=a)b/.test("");'].join('\n'));
    const faults = tooNewInScripts([file], folder);
    expect(faults.map((fault) => /page\.ts\((\d+)/.exec(fault)?.[1] ?? fault)).toEqual([
      ...tooNew.map((_, index) => String(index + 1)),
      expect.stringContaining('look-behind'),
    ]);
  }));
