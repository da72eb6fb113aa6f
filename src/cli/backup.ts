import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { backUpSqlite } from '../server/database/backup.ts';
import { kindOf, usualDatabase } from '../server/database/location.ts';
import { causeOf } from '../server/log.ts';

export async function runBackup(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { database: { type: 'string' } },
    allowPositionals: true,
  });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new Error('Name one file for the copy: abra-zoo backup FILE.');
  const source = (values.database ?? process.env.DATABASE_URL)?.trim() || usualDatabase();
  if (kindOf(source) === 'postgres') {
    throw new Error('This copies only SQLite. For PostgreSQL, use pg_dump --format=custom --file=FILE ADDRESS.');
  }
  if (!existsSync(source)) throw new Error(`There is no database at ${source}: name the server’s with --database.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  // SQLite would apply another database's leftover -wal file to the copy.
  const inTheWay = [file, `${file}-wal`].find(existsSync);
  if (inTheWay) throw new Error(`${inTheWay} already exists: choose another name for the copy.`);

  // With a listener, a signal waits until the copy is done, and so leaves no part of one behind.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => {});
  await backUpSqlite(source, file).catch((error) => {
    throw new Error(`${source} was not copied: ${causeOf(error)}.`);
  });
  console.log(`Copied ${source} to ${file}.`);
}
