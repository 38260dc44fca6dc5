import { type Kysely, sql } from 'kysely';
import { slugChoices } from '../../../../contract/slugs.ts';
import { fromZero, ownedBy, required } from './columns.ts';

/** What visitors get has the first choice. */
async function giveSlugs(db: Kysely<unknown>, siteId: string): Promise<void> {
  const { rows } = await sql<{ id: number; question: string }>`
    select id, question from faqs where page_id = ${siteId} and shelf != 'purged'
    order by shelf desc, status desc, position, id`.execute(db);
  const taken = new Set<string>();
  for (const { id, question } of rows) {
    const slug = slugChoices(question, id).find((choice) => !taken.has(choice)) ?? `faq_${id}`;
    taken.add(slug);
    await sql`
      update faqs set slug = ${slug}, changed_at = updated_at,
        slug_fixed = case when status = 'published' then 1 else 0 end
      where page_id = ${siteId} and id = ${id}`.execute(db);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  const faqs = db.schema.alterTable('faqs');
  await faqs.addColumn('slug', 'text').execute();
  await faqs.addColumn('slug_fixed', 'integer', fromZero).execute();
  await faqs.addColumn('section_id', 'text').execute();
  await faqs.addColumn('pinned', 'integer', fromZero).execute();
  await faqs.addColumn('changed_at', 'bigint', fromZero).execute();
  await faqs.addColumn('publish_at', 'bigint').execute();
  await faqs.addColumn('expires_at', 'bigint').execute();
  await faqs.addColumn('timing', 'text', (column) => column.notNull().defaultTo('current')).execute();
  await faqs.addColumn('turns_at', 'bigint').execute();

  const sites = await sql<{ id: string }>`select id from pages`.execute(db);
  for (const { id } of sites.rows) await giveSlugs(db, id);
  await db.schema.createIndex('faqs_by_slug').on('faqs').columns(['page_id', 'slug']).unique().execute();
  await db.schema.createIndex('faqs_by_turn').on('faqs').column('turns_at').execute();

  await db.schema
    .createTable('sections')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('id', 'text', required)
    .addColumn('parent_id', 'text')
    .addColumn('position', 'integer', required)
    .addColumn('slug', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('description', 'text', required)
    .addPrimaryKeyConstraint('sections_key', ['page_id', 'id'])
    .execute();

  await db.schema
    .createTable('former_slugs')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('kind', 'text', required)
    .addColumn('slug', 'text', required)
    .addColumn('target', 'text', required)
    .addPrimaryKeyConstraint('former_slugs_key', ['page_id', 'kind', 'slug'])
    .execute();
}
