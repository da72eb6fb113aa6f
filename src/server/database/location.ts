import { homedir } from 'node:os';
import { join } from 'node:path';

const POSTGRES = /^postgres(?:ql)?:\/\//i;
const OTHER_ADDRESS = /^[a-z][\w+.-]+:\/\/|\bpassword=/i;

/** Which database a location names. The error does not repeat it, since an address may hold a password. */
export function kindOf(location: string): 'postgres' | 'sqlite' {
  if (POSTGRES.test(location)) return 'postgres';
  if (!OTHER_ADDRESS.test(location)) return 'sqlite';
  throw new Error('The database must be the path of a SQLite file, or an address that starts with postgres://.');
}

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Application Support' : '.local/share');
}

/** Where tables are kept when no database is named. */
export const usualDatabase = () => join(dataFolder(), 'abra-zoo', 'tables.sqlite');
