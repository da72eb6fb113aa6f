import { spawnSync } from 'node:child_process';
import { findChromium, SHELL } from './chromium.ts';

function aptGet(args: string): boolean {
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo';
  const command = `${asRoot} env DEBIAN_FRONTEND=noninteractive apt-get ${args}`;
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

if (!findChromium() && spawnSync('apt-get', ['--version']).status === 0) {
  console.log('The browser tests need Chromium. Installing it with apt-get.');
  // One at a time, because not every distribution has the shell.
  if (aptGet('update')) for (const name of ['chromium', SHELL]) aptGet(`install --yes --no-install-recommends ${name}`);
}
if (!findChromium()) {
  console.error('The browser tests need Chromium or Chrome: put one on PATH, or name its file in CHROMIUM_PATH.');
  process.exit(1);
}
