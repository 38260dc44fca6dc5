import { sql } from 'kysely';
import type { Database } from '../../src/server/platform/database/schema.ts';

/** Every table's rows, or one page's, as sorted text that compares alike on both databases. */
export async function dumpDatabase(db: Database, siteId?: string) {
  const dump: Record<string, string[]> = {};
  for (const { name } of await db.introspection.getTables()) {
    if (name === 'migrations') continue;
    const { rows } = await sql<Record<string, unknown>>`select * from ${sql.id(name)}`.execute(db);
    dump[name] = rows
      .filter((row) => !siteId || row.page_id === siteId || row.id === siteId)
      .map((row) =>
        Object.entries(row).map(([column, value]) => [
          column,
          Buffer.isBuffer(value) ? value.toString('base64') : value,
        ]),
      )
      .map((entries) => JSON.stringify(Object.fromEntries(entries)))
      .sort();
  }
  return dump;
}
