import { spawnSync } from 'node:child_process';

function aptGet(...args: string[]): boolean {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  const [program = '', ...rest] = process.getuid?.() === 0 ? command : ['sudo', ...command];
  return spawnSync(program, rest, { stdio: 'inherit' }).status === 0;
}

/** A program that the tests use, and the Debian packages that bring it. */
export interface TestProgram {
  readonly name: string;
  readonly packages: readonly string[];
  isInstalled(): boolean;
}

/** Installs what is missing, where there is `apt-get`. Returns the programs that are still missing. */
export function installMissing(programs: readonly TestProgram[]): TestProgram[] {
  const missing = programs.filter((program) => !program.isInstalled());
  if (missing.length === 0 || spawnSync('apt-get', ['--version']).status !== 0) return missing;
  console.log(`The tests use ${missing.map(({ name }) => name).join(', ')}. Installing with apt-get.`);
  const install = (...wanted: TestProgram[]) =>
    aptGet('install', '--yes', '--no-install-recommends', ...wanted.flatMap(({ packages }) => packages));
  // Not every distribution has them all, and one unknown name stops the rest.
  if (aptGet('update') && !install(...missing)) for (const program of missing) install(program);
  return missing.filter((program) => !program.isInstalled());
}
