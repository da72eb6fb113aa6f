import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePort } from '../harness/free-port.ts';
import { findProgram } from './find.ts';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65_534, gid: 65_534 };

/** The file of `initdb`, which lies beside the server's. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const usualFiles = versions.map((version) => join(DEBIAN_FOLDER, version, 'bin/initdb'));
  return findProgram('INITDB_PATH', ['initdb'], usualFiles);
}

export interface Postgres {
  readonly url: string;
  /** Holds its files. */
  readonly folder: string;
  /** Ends it without a checkpoint, as a crash would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  /** Ends it, and deletes its files. */
  remove(): Promise<void>;
}

/** A new, empty PostgreSQL on the loopback address, for one test file. */
export async function startPostgres(initdb: string): Promise<Postgres> {
  const folder = mkdtempSync(join(tmpdir(), 'abra-zoo-postgres-'));
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const options = { cwd: folder, ...(isRoot && NOBODY) };
  execFileSync(initdb, ['-D', folder, '-U', 'abra', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'], options);

  const port = await freePort();
  const program = join(dirname(realpathSync(initdb)), 'postgres');
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
  let server: ChildProcess | undefined;
  process.once('exit', () => server?.kill('SIGQUIT'));

  function start(): Promise<void> {
    let output = '';
    return new Promise((resolve, reject) => {
      server = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
      server.once('exit', () => reject(new Error(`PostgreSQL did not start: ${output}`)));
      server.stderr?.on('data', (text) => {
        output += text;
        if (output.includes('ready to accept connections')) resolve();
      });
    });
  }

  async function crash(): Promise<void> {
    if (server?.kill('SIGQUIT')) await once(server, 'exit');
  }

  await start();
  return {
    url: `postgres://abra:secret-word@127.0.0.1:${port}/postgres`,
    folder,
    crash,
    start,
    async remove() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
