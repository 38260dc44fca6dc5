import type Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
  SelectQueryNode,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';
import type { Checkpoints } from './checkpoints.ts';

async function read<Row>(reader: SqliteDriver, compiled: CompiledQuery): Promise<QueryResult<Row>> {
  const connection = await reader.acquireConnection();
  return connection.executeQuery<Row>(compiled).finally(() => reader.releaseConnection());
}

/**
 * Kysely's driver has one connection, so every visitor would wait for the end of an owner's long transaction. This one
 * lets a `select` go past it on a second connection, which sees what has been committed, as on PostgreSQL.
 */
export class WalDriver extends SqliteDriver {
  readonly #database: Sqlite.Database;
  readonly #reader: SqliteDriver | undefined;
  readonly #checkpoints: Checkpoints | undefined;
  /** The callers that have, or wait for, the one connection that writes. */
  readonly #writers = new WeakMap<DatabaseConnection, Promise<DatabaseConnection>>();

  /** A connection that has the file to itself can have neither a reader nor a thread for its checkpoints. */
  constructor(database: Sqlite.Database, reader?: Sqlite.Database, checkpoints?: Checkpoints) {
    super({ database });
    this.#database = database;
    this.#reader = reader && new SqliteDriver({ database: reader });
    this.#checkpoints = checkpoints;
  }

  override async init(): Promise<void> {
    await super.init();
    await this.#reader?.init();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const writer = (): Promise<DatabaseConnection> => {
      const held = this.#writers.get(connection) ?? super.acquireConnection();
      this.#writers.set(connection, held);
      return held;
    };
    const connection: DatabaseConnection = {
      executeQuery: async (compiled) =>
        this.#reader &&
        SelectQueryNode.is(compiled.query) &&
        this.#database.inTransaction &&
        !this.#writers.has(connection)
          ? read(this.#reader, compiled)
          : (await writer()).executeQuery(compiled),
      async *streamQuery(compiled, chunkSize) {
        yield* (await writer()).streamQuery(compiled, chunkSize);
      },
    };
    return connection;
  }

  override async releaseConnection(connection?: DatabaseConnection): Promise<void> {
    if (!connection || !this.#writers.delete(connection)) return;
    this.#checkpoints?.runIfDue();
    await super.releaseConnection();
  }

  // A transaction that takes the write lock only at its first write fails, without waiting, if another process
  // wrote in between.
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }

  // On a full disk SQLite has rolled back by itself, and the failure of a second rollback would hide the cause.
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.#database.inTransaction) await super.rollbackTransaction(connection);
  }

  override async destroy(): Promise<void> {
    await this.#checkpoints?.finish();
    // The last connection to close folds the log into the file, which one that only reads cannot do.
    await this.#reader?.destroy();
    await super.destroy();
  }
}
