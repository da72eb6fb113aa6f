import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';

/** A program that the tests use, and the Debian packages that bring it. */
export interface TestProgram {
  readonly name: string;
  readonly packages: readonly string[];
  isInstalled(): boolean;
}

interface Terminal {
  readonly input: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly output: NodeJS.WritableStream;
}

const isRoot = () => process.getuid?.() === 0;
const packagesOf = (programs: readonly TestProgram[]) => [...new Set(programs.flatMap(({ packages }) => packages))];

function aptGet(...args: string[]): boolean {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  const [program = '', ...rest] = isRoot() ? command : ['sudo', ...command];
  return spawnSync(program, rest, { stdio: 'inherit' }).status === 0;
}

/** Only a yes, typed at a terminal, allows it. */
async function maySudo(packages: readonly string[], { input, output }: Terminal): Promise<boolean> {
  output.write(`To install them: sudo apt-get install ${packages.join(' ')}\n`);
  if (!input.isTTY) return false;
  output.write('Run that now? [y/N] ');
  const answers = createInterface({ input });
  const { value: answer = '' } = await answers[Symbol.asyncIterator]().next();
  answers.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** Installs what is missing, where there is `apt-get`. Returns the programs that are still missing. */
export async function installMissing(
  programs: readonly TestProgram[],
  terminal: Terminal = { input: process.stdin, output: process.stdout },
): Promise<TestProgram[]> {
  const missing = programs.filter((program) => !program.isInstalled());
  if (missing.length === 0 || spawnSync('apt-get', ['--version']).status !== 0) return missing;
  terminal.output.write(`The tests use programs that are missing: ${missing.map(({ name }) => name).join(', ')}.\n`);
  if (!isRoot() && !(await maySudo(packagesOf(missing), terminal))) return missing;
  const install = (...wanted: TestProgram[]) =>
    aptGet('install', '--yes', '--no-install-recommends', ...packagesOf(wanted));
  // Not every distribution has them all, and one unknown name stops the rest.
  if (aptGet('update') && !install(...missing)) for (const program of missing) install(program);
  return missing.filter((program) => !program.isInstalled());
}
