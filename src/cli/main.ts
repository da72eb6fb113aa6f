#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { quote } from '../core/checks.ts';
import { Refusal } from '../core/refusal.ts';
import { GAME_IDS } from '../core/rules.ts';
import { withText } from '../text/messages.ts';

const HELP = `Abra & Zoo: Abra Chadabra and Bluff in Zoo in a browser tab.

  abra-zoo [serve] [--host ADDRESS] [--port N] [--database PATH | postgres://…]
                   [--trust-proxy[=N]] [--metrics-port N] [--no-name-filter] [--no-rate-limits]
                   [--dir FOLDER]
      Serves the built game and its online tables, and prints its URL. It listens on the loopback
      address; with --host 0.0.0.0, phones on your network can join. Tables are kept in a SQLite
      file in your data folder. PORT and DATABASE_URL stand for --port and --database.

  abra-zoo backup FILE [--database PATH]
      Writes a whole copy of the server's SQLite database to a new file, while the server runs.
      To restore it, serve that file.

  abra-zoo replay FILE
      Checks a record and prints {"over":…,"scores":[…],"winners":[…]}.

  abra-zoo watch FILE
      Prints an address at which a browser shows that record, move by move.

  abra-zoo arena GAME BOT BOT… [--games N] [--seed S] [--jobs N] [--save FOLDER] [--json]
                               [--option NAME=VALUE]…
      Plays bots against each other, seats rotated. GAME is one of: ${GAME_IDS.join(', ')}. A BOT is easy,
      medium, hard, master, or the path of an ES module whose default export is a bot. Each --option
      sets a house rule, such as goal=12.

  abra-zoo --help, abra-zoo --version`;

/** This file lies two folders deep both as source and when built. */
const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function run(args: string[]): Promise<void> {
  if (args[0] === 'help' || args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args[0] === '--version') return console.log(JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version);
  const [command = 'serve', ...rest] = args[0]?.startsWith('-') ? ['serve', ...args] : args;
  switch (command) {
    case 'serve':
      return (await import('./serve.ts')).runServe(rest, inPackage('dist'));
    case 'backup':
      return (await import('./backup.ts')).runBackup(rest);
    case 'replay':
      return (await import('./replay.ts')).runReplay(rest);
    case 'watch':
      return (await import('./watch.ts')).runWatch(rest, inPackage('dist'));
    case 'arena':
      return (await import('./arena.ts')).runArena(rest);
    default:
      throw new Error(
        `There is no command ${quote(command)}: the commands are serve, backup, replay, watch and arena.`,
      );
  }
}

async function causeOf(error: unknown): Promise<string> {
  if (error instanceof Refusal) return (await withText(import('../text/refusal.ts'))).explainRefusal(error);
  return error instanceof Error ? error.message : String(error);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error((await causeOf(error)).replace(/\s*\n\s*/g, ' '));
  process.exitCode = 1;
}
