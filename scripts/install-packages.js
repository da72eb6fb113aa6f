// Plain JavaScript, because it runs in a fresh clone, before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const manifestAt = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const isInstalled = ([name, version]) => manifestAt(`node_modules/${name}/package.json`).version === version;

const { dependencies, devDependencies } = manifestAt('package.json');

// The versions that can require an ES module are exactly those that Vite runs on, and that `engines` names.
if (!process.features.require_module) {
  console.error(
    `Building the game needs Node 20.19 or a later 20, or Node 22.12 or later. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // No package needs its install script, and ours would only build what the caller builds next.
  execSync('npm install --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
