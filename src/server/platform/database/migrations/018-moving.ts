import { type Kysely, sql } from 'kysely';
import { binary, key, ownedBy, required } from './columns.ts';

/** An import into a second account used to share the first one's pictures, which so must never count as unused. */
async function holdSharedImages(db: Kysely<unknown>): Promise<void> {
  const sites = await sql<{ id: string }>`select id from pages`.execute(db);
  for (const site of sites.rows) {
    const { rows } = await sql<{ text: string }>`
      select content as text from faq_revisions where page_id = ${site.id} and content like '%/uploads/%'
      union select detail from cards where page_id = ${site.id} and detail like '%/uploads/%'`.execute(db);
    for (const id of new Set(rows.flatMap(({ text }) => text.match(/(?<=\/uploads\/)[0-9a-f]+/g) ?? [])))
      await sql`
        insert into image_holds (image_id, page_id, held_until)
        select id, page_id, ${sql.lit(Number.MAX_SAFE_INTEGER)} from images where id = ${id} and page_id != ${site.id}
        on conflict do nothing`.execute(db);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.createIndex('images_by_size').on('images').columns(['page_id', 'size']).execute();
  await db.schema
    .createTable('image_holds')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('image_id', 'text', required)
    .addColumn('held_until', 'bigint', required)
    .addPrimaryKeyConstraint('image_holds_key', ['page_id', 'image_id'])
    .execute();
  await holdSharedImages(db);

  await db.schema
    .createTable('archive_parts')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('import_id', 'text', required)
    .addColumn('part', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('bytes', binary(db), required)
    .addPrimaryKeyConstraint('archive_parts_key', ['page_id', 'import_id', 'part'])
    .execute();

  await db.schema
    .createTable('imports')
    .addColumn('id', 'text', key)
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('version', 'integer', required)
    .addColumn('report', 'text', required)
    .addColumn('changes', 'text', required)
    .execute();
  await db.schema.createIndex('imports_by_site').on('imports').columns(['page_id', 'version']).execute();

  await db.schema
    .createTable('imported_articles')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('faq_id', 'integer', required)
    .addColumn('key', 'text', required)
    .addColumn('title_hash', 'text', required)
    .addColumn('answer_hash', 'text', required)
    .addPrimaryKeyConstraint('imported_articles_key', ['page_id', 'faq_id'])
    .execute();

  await db.schema
    .createTable('redirects')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('key', 'text', required)
    .addColumn('path', 'text', required)
    .addColumn('faq_id', 'integer')
    .addColumn('url', 'text')
    .addPrimaryKeyConstraint('redirects_key', ['page_id', 'key'])
    .execute();
}
