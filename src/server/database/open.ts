import { causeOf } from '../log.ts';
import type { Driver } from './driver.ts';
import { migrate } from './schema.ts';

const POSTGRES = /^postgres(?:ql)?:\/\//i;
const OTHER_ADDRESS = /^[a-z][\w+.-]+:\/\/|\bpassword=/i;

/** Opens and migrates a SQLite file or a PostgreSQL database. No error repeats an address, which may hold a password. */
export async function openDatabase(location: string): Promise<Driver> {
  const isPostgres = POSTGRES.test(location);
  if (!isPostgres && OTHER_ADDRESS.test(location)) {
    throw new Error('The database must be the path of a SQLite file, or an address that starts with postgres://.');
  }
  let driver: Driver | undefined;
  try {
    driver = isPostgres
      ? (await import('./postgres.ts')).openPostgres(location)
      : (await import('./sqlite.ts')).openSqlite(location);
    await migrate(driver);
    return driver;
  } catch (error) {
    await driver?.close();
    throw new Error(
      `The ${isPostgres ? 'PostgreSQL database' : `database ${location}`} cannot be used: ${causeOf(error)}.`,
    );
  }
}
