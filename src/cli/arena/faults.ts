import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';

/** A place in someone's own code, as a stack or Node's report of a syntax error gives it. */
const PLACE = /(?:^|\(|at (?:async )?)(file:\S+?|(?:[A-Z]:)?[\\/].*?):(\d+)(?::\d+)?\)?$/gm;

function placeIn(report: string): string {
  const places = [...report.matchAll(PLACE)].filter(([, file = '']) => !file.includes('node_modules'));
  const [, file, line] = places[0] ?? [];
  return file ? ` (${file.startsWith('file:') ? fileURLToPath(file) : file}, line ${line})` : '';
}

export const messageOf = (error: unknown) =>
  error instanceof Error
    ? error.message
    : typeof error === 'string'
      ? error
      : inspect(error, { breakLength: Infinity });

/** What a bot threw, and where. */
export const describeThrow = (error: unknown) =>
  messageOf(error) + placeIn((error instanceof Error && error.stack) || '');

/** Why a module did not load. Node gives the place of a syntax error only when that error ends a process. */
export function describeLoadFault(error: unknown, url: string): string {
  if (!(error instanceof SyntaxError)) return describeThrow(error);
  const program = `import ${JSON.stringify(url)}`;
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', program], {
    encoding: 'utf8',
    timeout: 10_000,
  });
  return error.message + placeIn(stderr);
}
