import type { Kysely } from 'kysely';
import { fromZero, key, ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('webhooks')
    .addColumn('id', 'text', key)
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('url', 'text', required)
    .addColumn('events', 'text', required)
    .addColumn('format', 'text', required)
    .addColumn('secret', 'text', required)
    .addColumn('enabled', 'integer', required)
    .addColumn('last_event', 'integer', required)
    .addColumn('failures', 'integer', fromZero)
    .addColumn('failing_since', 'bigint')
    .addColumn('problem', 'text')
    .addColumn('free_at', 'bigint', fromZero)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await db.schema.createIndex('webhooks_by_page').on('webhooks').column('page_id').execute();

  await db.schema
    .createTable('deliveries')
    .addColumn('id', 'text', key)
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('webhook_id', 'text', ownedBy('webhooks'))
    .addColumn('event_id', 'integer', required)
    .addColumn('type', 'text', required)
    .addColumn('subject', 'text')
    .addColumn('created_at', 'bigint', required)
    .addColumn('state', 'text', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('problem', 'text')
    .addColumn('due_at', 'bigint', required)
    .execute();
  const indexes = {
    deliveries_by_page: ['page_id'],
    deliveries_by_age: ['webhook_id', 'created_at', 'event_id'],
    deliveries_by_turn: ['webhook_id', 'state', 'due_at', 'event_id'],
  };
  for (const [name, columns] of Object.entries(indexes))
    await db.schema.createIndex(name).on('deliveries').columns(columns).execute();

  await db.schema
    .createTable('open_gaps')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('hash', 'text', required)
    .addPrimaryKeyConstraint('open_gaps_key', ['page_id', 'hash'])
    .execute();

  await db.schema
    .createTable('weekly_mails')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('user_id', 'text', required)
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('monday', 'text', required)
    .addPrimaryKeyConstraint('weekly_mails_key', ['page_id', 'user_id'])
    .addForeignKeyConstraint(
      'weekly_mails_member',
      ['user_id', 'page_id'],
      'memberships',
      ['user_id', 'page_id'],
      (constraint) => constraint.onDelete('cascade'),
    )
    .execute();
}
