export interface EntryRow {
  readonly code: string;
  readonly n: number;
  readonly at: number;
  readonly body: string;
}

export type Query = <Row>(sql: string, ...values: (string | number)[]) => Promise<Row[]>;

/** The little that differs between SQLite and PostgreSQL. Parameters are written `$1`, `$2`. */
export interface Driver {
  readonly query: Query;
  /** SQL for a table with one column, `value`, made from a JSON list of strings in `$1`. */
  readonly listParameter: string;
  /** Runs `work` in a transaction, and in one process at a time. */
  exclusively(work: (query: Query) => Promise<void>): Promise<void>;
  /** Stores the rows whose keys are free, in one transaction, and says which those were. No two share a key. */
  insertEntries(rows: readonly EntryRow[]): Promise<boolean[]>;
  /** Whether a write that threw this was refused, with nothing stored. Not so after a broken connection, or a lock. */
  isRolledBack(error: unknown): boolean;
  /** Removes what is left of deleted rows from the disk, where the database does not see to that itself. */
  eraseDeleted?(): Promise<void>;
  /** Tells the other processes. A notice may be lost. */
  notify(notice: string): void;
  onNotice(listener: (notice: string) => void): void;
  /** Gives a warning for the host, if there is one. */
  close(): Promise<string | null>;
}
