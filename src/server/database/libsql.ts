/** libsql is an optional dependency, so that the game and the library install where it has no binary. */
export async function loadLibsql() {
  try {
    return (await import('libsql')).default;
  } catch (cause) {
    throw new Error(
      `SQLite needs the package libsql, which is not installed or does not run on ${process.platform} ${process.arch}. ` +
        'Install again with optional dependencies, or use PostgreSQL with --database postgres://HOST/NAME',
      { cause },
    );
  }
}
