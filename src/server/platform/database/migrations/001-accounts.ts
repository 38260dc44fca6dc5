import type { Kysely } from 'kysely';
import { fromZero, key, ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('installation')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', required)
    .execute();

  await db.schema
    .createTable('counters')
    .addColumn('name', 'text', key)
    .addColumn('count', 'integer', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();

  await db.schema
    .createTable('users')
    .addColumn('id', 'text', key)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('password_hash', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();

  await db.schema
    .createTable('sessions')
    .addColumn('token_hash', 'text', key)
    .addColumn('user_id', 'text', ownedBy('users'))
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await db.schema.createIndex('sessions_by_user').on('sessions').columns(['user_id']).execute();

  await db.schema
    .createTable('password_resets')
    .addColumn('token_hash', 'text', key)
    .addColumn('user_id', 'text', ownedBy('users'))
    .addColumn('expires_at', 'bigint', required)
    .execute();

  await db.schema
    .createTable('pages')
    .addColumn('id', 'text', key)
    .addColumn('version', 'integer', fromZero)
    .addColumn('text_bytes', 'integer', fromZero)
    .addColumn('settings', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('updated_at', 'bigint', required)
    .execute();

  await db.schema
    .createTable('memberships')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('user_id', 'text', ownedBy('users'))
    .addColumn('role', 'text', required)
    .addPrimaryKeyConstraint('memberships_key', ['user_id', 'page_id'])
    .execute();
  await db.schema.createIndex('memberships_by_page').on('memberships').columns(['page_id']).execute();

  await db.schema
    .createTable('invitations')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('email', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('expires_at', 'bigint', required)
    .addPrimaryKeyConstraint('invitations_key', ['page_id', 'email'])
    .execute();

  await db.schema
    .createTable('jobs')
    .addColumn('id', 'text', key)
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('user_id', 'text')
    .addColumn('name', 'text', required)
    .addColumn('payload', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('done', 'integer', fromZero)
    .addColumn('total', 'integer', fromZero)
    .addColumn('result', 'text')
    .addColumn('error', 'text')
    .addColumn('attempts', 'integer', fromZero)
    .addColumn('lease', 'text')
    .addColumn('due_at', 'bigint', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await db.schema.createIndex('jobs_by_due_time').on('jobs').columns(['state', 'name', 'due_at']).execute();
  await db.schema.createIndex('jobs_by_page').on('jobs').columns(['page_id', 'name', 'state']).execute();
}
