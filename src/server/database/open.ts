import { causeOf } from '../log.ts';
import type { Driver } from './driver.ts';
import { kindOf } from './location.ts';
import { migrate } from './schema.ts';

/** Node's codes for a certificate whose issuer it does not know. */
const UNKNOWN_ISSUER = /SELF_SIGNED_CERT|UNABLE_TO_(?:VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;
const CERTIFICATE_REMEDY =
  ' Download the CA certificate from the database’s provider, and end the address with' +
  ' ?sslmode=verify-full&sslrootcert=FILE. Or use ?sslmode=no-verify, which encrypts but does not check who answers.';

const remedyFor = (error: unknown) =>
  error instanceof Error && 'code' in error && UNKNOWN_ISSUER.test(`${error.code}`) ? CERTIFICATE_REMEDY : '';

/** Opens and migrates a SQLite file or a PostgreSQL database. No error repeats an address, which may hold a password. */
export async function openDatabase(location: string): Promise<Driver> {
  const isPostgres = kindOf(location) === 'postgres';
  let driver: Driver | undefined;
  try {
    driver = isPostgres
      ? (await import('./postgres.ts')).openPostgres(location)
      : await (await import('./sqlite.ts')).openSqlite(location);
    await migrate(driver);
    return driver;
  } catch (error) {
    await driver?.close();
    const name = isPostgres ? 'PostgreSQL database' : `database ${location}`;
    throw new Error(`The ${name} cannot be used: ${causeOf(error)}.${remedyFor(error)}`);
  }
}
