import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../harness/free-port.ts';
import { findProgram } from './find.ts';

export const findCaddy = () => findProgram('CADDY_PATH', ['caddy']);

export interface Caddy {
  readonly url: string;
  /** The file of the authority that signed its certificate. Nothing on the machine trusts it. */
  readonly authority: string;
  readonly output: string;
  /** Ends it, and deletes its files. */
  remove(): Promise<void>;
}

/** Caddy with `deploy/Caddyfile` in front of a server, on the loopback address and with an authority of its own. */
export async function startCaddy(program: string, serverUrl: string): Promise<Caddy> {
  const folder = mkdtempSync(join(tmpdir(), 'abra-zoo-caddy-'));
  const domain = `localhost:${await freePort()}`;
  const onThisMachineOnly = [
    'admin off',
    'default_bind 127.0.0.1',
    'auto_https disable_redirects',
    'local_certs',
    'skip_install_trust',
    'ocsp_stapling off',
  ];
  // The file starts with its block of global options.
  const config = readFileSync('deploy/Caddyfile', 'utf8').slice(1);
  writeFileSync(join(folder, 'Caddyfile'), ['{', ...onThisMachineOnly, config].join('\n'));

  const folders = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const env = { ...folders, DOMAIN: domain, UPSTREAM: new URL(serverUrl).host };
  const caddy = spawn(program, ['run'], { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => caddy.kill('SIGKILL'));
  let output = '';
  await new Promise<void>((resolve, reject) => {
    caddy.once('close', () => reject(new Error(`Caddy did not start: ${output}`)));
    caddy.stderr.on('data', (text) => {
      output += text;
      if (output.includes('certificate obtained successfully')) resolve();
    });
  });

  return {
    url: `https://${domain}/`,
    authority: join(folder, 'caddy/pki/authorities/local/root.crt'),
    get output() {
      return output;
    },
    async remove() {
      if (caddy.kill('SIGKILL')) await once(caddy, 'exit');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
