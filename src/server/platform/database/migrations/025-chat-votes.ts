import { type Kysely, sql } from 'kysely';

interface Voted {
  created_at: number;
  helpful: number;
  counted: number;
  outcome: string | null;
  questions: string | null;
}

function countAnswered({ counted, outcome, questions }: Voted): number {
  const results: Pick<Voted, 'outcome'>[] = questions ? JSON.parse(questions) : [{ outcome }];
  return counted ? results.filter((result) => result.outcome === 'answered').length : 0;
}

async function countVotes(db: Kysely<unknown>, siteId: string, timeZone: string): Promise<void> {
  const { rows } = await sql<Voted>`
    select created_at, helpful, counted, outcome, questions
    from chat_messages join conversations on conversations.id = conversation_id
    where chat_messages.page_id = ${siteId} and helpful is not null and sender = 'visitor'`.execute(db);
  const calendar = new Intl.DateTimeFormat('sv-SE', { timeZone });
  const days = new Map<string, Record<'chat-helpful' | 'chat-unhelpful' | 'chat-rejected', number>>();
  for (const row of rows) {
    const day = calendar.format(Number(row.created_at));
    const counts = days.get(day) ?? { 'chat-helpful': 0, 'chat-unhelpful': 0, 'chat-rejected': 0 };
    counts[row.helpful ? 'chat-helpful' : 'chat-unhelpful']++;
    if (!row.helpful) counts['chat-rejected'] += countAnswered(row);
    days.set(day, counts);
  }
  for (const [day, counts] of days) {
    for (const [key, count] of Object.entries(counts))
      await sql`insert into daily_counts (page_id, measure, day, key, count)
        values (${siteId}, 'total', ${day}, ${key}, ${count})`.execute(db);
  }
}

/** Counts the votes on the chats that are still kept, so that changing one of them takes back what it added. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ id: string; settings: string }>`select id, settings from pages`.execute(db);
  for (const { id, settings } of rows) await countVotes(db, id, JSON.parse(settings).timeZone ?? 'UTC');
}
