import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import vite from '../../node_modules/vite/package.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };

test('the package asks for the versions of Node that Vite needs', () => {
  expect(manifest.engines.node).toBe(vite.engines.node);
});

test('on a Node such as 21 or 22.11, which cannot require an ES module, `npm start` names the versions', () => {
  const args = ['--no-experimental-require-module', 'scripts/install-packages.js'];
  expect(manifest.scripts.start).toContain(args[1]);
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Node 20\.19.*22\.12/),
  });
});
