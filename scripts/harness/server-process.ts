import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from './free-port.ts';

const PROBE = ['--expose-gc', '--import', new URL('server-probe.js', import.meta.url).href];

/** Memory is in bytes. */
export interface Usage {
  readonly cpuSeconds: number;
  readonly rss: number;
  readonly peakRss: number;
  readonly heapUsed: number;
}

export interface ServerPlan {
  /** A SQLite file, `:memory:` or a PostgreSQL address. */
  readonly database: string;
  /** The folder of the built game. */
  readonly site?: string;
  readonly flags?: readonly string[];
  /** What Node runs. The default is the source, which needs no build of the library. */
  readonly program?: readonly string[];
}

/** `abra-zoo serve` in a process of its own on the loopback address, for tests and benchmarks. */
export interface ServerProcess {
  readonly url: string;
  /** All that it has printed, through every restart. */
  readonly output: string;
  /** Settles once it has exited, with its exit status. The default signal is that of `kill -9`. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
  /** Kills it if it runs, and starts it again at the same address, on the same database. */
  restart(): Promise<void>;
  /** Lets time pass for its clocks, and leaves its timers as they are. */
  skip(ms: number): Promise<unknown>;
  /** Steps the machine's clock as it sees it, until it restarts. No time passes. */
  stepClock(ms: number): Promise<unknown>;
  /** What it has used so far: as it is, or after collecting its garbage. */
  usage(when?: 'now' | 'collected'): Promise<Usage>;
}

export async function startServerProcess(plan: ServerPlan): Promise<ServerProcess> {
  const { database, site = process.env.SITE_DIR ?? 'dist', flags = [] } = plan;
  const { program = ['--import', 'tsx', 'src/cli/main.ts'] } = plan;
  const port = await freePort();
  const args = [...program, 'serve', '--port', String(port), '--dir', site, '--database', database, ...flags];
  let output = '';

  async function start(): Promise<ChildProcess> {
    const started = spawn(process.execPath, [...PROBE, ...args], { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
    const isListening = new Promise<boolean>((resolve) => {
      started.stdout?.once('data', () => resolve(true));
      started.once('close', () => resolve(false));
    });
    for (const stream of [started.stdout, started.stderr]) {
      stream?.on('data', (text) => {
        output += text;
      });
    }
    if (!(await isListening)) throw new Error(`The server did not start: ${output}`);
    return started;
  }

  let child = await start();

  async function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  }

  async function ask(question: object): Promise<Usage> {
    child.send(question);
    return (await once(child, 'message'))[0];
  }

  return {
    url: `http://127.0.0.1:${port}/`,
    get output() {
      return output;
    },
    kill,
    usage: (when = 'now') => ask({ isCollected: when === 'collected' }),
    skip: (ms) => ask({ wallMs: ms, steadyMs: ms }),
    stepClock: (ms) => ask({ wallMs: ms }),
    async restart() {
      await kill();
      child = await start();
    },
  };
}
