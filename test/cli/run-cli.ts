import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

export const CLI_SOURCE = ['--import', 'tsx', 'src/cli/main.ts'];

/** Keeps a server's tables out of the user's data folder. */
const env = { ...process.env, DATABASE_URL: ':memory:' };

export function runCli(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...CLI_SOURCE, ...args], { encoding: 'utf8', env });
  return { status, stdout, stderr };
}

/** Starts a server that ends with the test, and resolves to the URL that it prints. */
export async function startServer(command, args) {
  const server = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit'], env });
  onTestFinished(() => void server.kill());
  const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  return /http:\S+/.exec(String(output))[0];
}

/** A folder outside the checkout, which is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'abra-zoo-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
