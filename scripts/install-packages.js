// Plain JavaScript, because it runs in a fresh clone, before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const manifestAt = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const isInstalled = ([name, version]) => manifestAt(`node_modules/${name}/package.json`).version === version;

if (!Object.entries(manifestAt('package.json').devDependencies).every(isInstalled)) {
  // No package needs its install script, and ours would only build what the caller builds next.
  execSync('npm install --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
