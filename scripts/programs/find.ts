import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The file that the environment's `variable` names, or else the first of `names` on `PATH`, or of `usualFiles`. */
export function findProgram(variable: string, names: readonly string[], usualFiles: readonly string[] = []) {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} is ${chosen}, and there is no such file.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return chosen || [...onPath, ...usualFiles].find((file) => existsSync(file));
}

/** Where Windows installs a program, for all users or for one. */
export function inWindowsFolders(path: string): string[] {
  const folders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []);
  return folders.map((folder) => join(folder, path));
}

export const inMacApp = (app: string, program = app) => `/Applications/${app}.app/Contents/MacOS/${program}`;
