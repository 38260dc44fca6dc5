import type { Outcome } from '../../../contract/chat.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Bit, Database } from '../../platform/database/schema.ts';

interface MissRow {
  id: string;
  visitor_id: string;
  created_at: number;
  outcome: Outcome;
  question: string;
  fingerprint: string | null;
  helpful: Bit | null;
  questions: string | null;
  language: string | null;
}

export function selectMisses(db: Database, scope: SiteScope, limit: number): Promise<MissRow[]> {
  return db
    .selectFrom('chat_messages')
    .innerJoin('conversations', 'conversations.id', 'conversation_id')
    .select([
      'chat_messages.id',
      'visitor_id',
      'created_at',
      'outcome',
      'question',
      'fingerprint',
      'helpful',
      'questions',
      'language',
    ])
    .where('chat_messages.page_id', '=', scope.siteId)
    .where('counted', '=', 1)
    .where((eb) =>
      eb.or([eb('outcome', '!=', 'answered'), eb('helpful', '=', 0), eb('questions', 'is not', null)]),
    )
    .orderBy('created_at', 'desc')
    .limit(limit)
    .$narrowType<{ outcome: Outcome; question: string }>()
    .execute();
}
