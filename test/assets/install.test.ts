import { spawnSync } from 'node:child_process';
import { PassThrough, Readable } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installMissing } from '../../scripts/programs/debian.ts';

vi.mock('node:child_process', () => ({ spawnSync: vi.fn(() => ({ status: 0 })) }));

const [ROOT, USER] = [0, 1000];
const APT_GET = 'env DEBIAN_FRONTEND=noninteractive apt-get';
const INSTALLING = [`${APT_GET} update`, `${APT_GET} install --yes --no-install-recommends firefox-esr`];

/** What is printed, and the commands that would change the machine. */
async function install({ uid, typed = '', isTTY = true }) {
  vi.stubGlobal('process', { ...process, getuid: () => uid });
  onTestFinished(vi.unstubAllGlobals);
  spawnSync.mockClear();
  const terminal = { input: Object.assign(Readable.from([typed]), { isTTY }), output: new PassThrough() };
  await installMissing([{ name: 'Firefox', packages: ['firefox-esr'], isInstalled: () => false }], terminal);
  const commands = spawnSync.mock.calls.map(([program, args]) => [program, ...args].join(' '));
  return { printed: String(terminal.output.read()), commands: commands.filter((line) => line !== 'apt-get --version') };
}

test('root installs without a question', async () => {
  expect(await install({ uid: ROOT })).toEqual({ printed: expect.not.stringContaining('?'), commands: INSTALLING });
});

test('anyone else is shown the packages and asked, and a yes runs sudo', async () => {
  expect(await install({ uid: USER, typed: 'y\n' })).toEqual({
    printed: expect.stringMatching(/sudo apt-get install firefox-esr\n.*\? \[y\/N\] $/),
    commands: INSTALLING.map((command) => `sudo ${command}`),
  });
});

test.each([
  ['a no', { typed: 'no\n' }],
  ['a bare Enter', { typed: '\n' }],
  ['the end of input', { typed: '' }],
  ['a yes that comes from no terminal', { typed: 'y\n', isTTY: false }],
])('after %s, nothing is installed', async (_, answer) => {
  expect((await install({ uid: USER, ...answer })).commands).toEqual([]);
});
