import type { Driver } from './driver.ts';

/** Each step takes the schema one version on, in SQL that both databases read. A released step never changes. */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `CREATE TABLE abra_zoo_entries (
      code TEXT NOT NULL, n INTEGER NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (code, n))`,
    'CREATE INDEX abra_zoo_first_entries ON abra_zoo_entries (at) WHERE n = 0',
    'CREATE TABLE abra_zoo_public_tables (game TEXT PRIMARY KEY, code TEXT NOT NULL)',
    'CREATE TABLE abra_zoo_processes (id TEXT PRIMARY KEY, seen_at BIGINT NOT NULL)',
  ],
  // From here on a log has entries and fields, such as guesses and house rules, that an older release would misread.
  [],
];

export function migrate(driver: Driver, migrations = MIGRATIONS): Promise<void> {
  return driver.exclusively(async (query) => {
    await query('CREATE TABLE IF NOT EXISTS abra_zoo_migrations (version INTEGER PRIMARY KEY)');
    const { length: version } = await query('SELECT version FROM abra_zoo_migrations');
    if (version > migrations.length) {
      throw new Error(
        `a newer release has taken its schema to version ${version}, and this one knows ${migrations.length}`,
      );
    }
    for (const [index, steps] of migrations.entries()) {
      if (index < version) continue;
      for (const step of steps) await query(step);
      await query('INSERT INTO abra_zoo_migrations (version) VALUES ($1)', index + 1);
    }
  });
}
