import type { InboxCounts, InboxMessage, InboxState, LeftMessage } from '../../../contract/chat.ts';
import type { Paging } from '../../../contract/fields.ts';
import { screenPath } from '../../../contract/site-choice.ts';
import { spend } from '../../platform/access/rate-limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { randomId } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { ownerEmail } from '../accounts/accounts.service.ts';
import { MAILS } from './admission.ts';
import { selectConversation } from './conversations.queries.ts';
import {
  countInboxRows,
  deleteInboxRow,
  type InboxRow,
  insertInboxRow,
  selectInbox,
  selectInboxRow,
  updateInboxState,
} from './inbox.queries.ts';

function toInboxMessage({ id, email, message, state, ...row }: InboxRow): InboxMessage {
  return { id, email, message, state, at: row.created_at, conversationId: row.conversation_id };
}

function noSuchMessage(): AppError {
  return new AppError('not_found', 'There is no such message. It may have been deleted.');
}

export function leaveMessage(
  deps: Deps,
  scope: SiteScope,
  { email, message, conversationId }: LeftMessage,
): Promise<void> {
  return inTransaction(deps, async (deps) => {
    const conversation = conversationId
      ? await selectConversation(deps.db, scope, conversationId)
      : undefined;
    const id = randomId();
    await insertInboxRow(deps.db, scope, {
      id,
      email,
      message,
      conversation_id: conversation?.id ?? null,
      state: 'unread',
      created_at: Date.now(),
    });
    // Without the visitor's address or words, which must go when the message is deleted.
    await recordEvents(deps, scope, [{ type: 'message.received', subject: id, label: '' }]);
    if (deps.sendMail) await queueJob(deps, scope, 'mail-message', { id });
  });
}

/** Past the day's mails, or when the mail server keeps failing, the message still waits in the inbox. */
export async function mailMessage(deps: Deps, { scope, payload }: JobRun<'mail-message'>): Promise<void> {
  const row = await selectInboxRow(deps.db, scope, payload.id);
  const to = await ownerEmail(deps, scope);
  if (!row || !to) return;
  await spend(deps, MAILS, scope.siteId);
  await deps.sendMail?.({
    to,
    replyTo: row.email,
    subject: `New message from ${row.email}`,
    text: `${row.email} left this message in the chat on your FAQ page:

${row.message.replace(/^/gm, '> ')}

Reply to this mail to answer them. Your inbox: ${deps.config.publicUrl}${screenPath('/inbox', scope.siteId)}
`,
  });
}

export async function findMessage(
  { db }: Deps,
  scope: SiteScope,
  id: string,
): Promise<InboxMessage | undefined> {
  const row = await selectInboxRow(db, scope, id);
  return row && toInboxMessage(row);
}

/** The newest first. */
export async function listInbox(
  { db }: Deps,
  scope: SiteScope,
  { folder, ...paging }: Paging & { folder: 'open' | 'done' },
): Promise<InboxMessage[]> {
  return (await selectInbox(db, scope, folder === 'done', paging)).map(toInboxMessage);
}

export async function countInbox({ db }: Deps, scope: SiteScope): Promise<InboxCounts> {
  const counts = { unread: 0, read: 0, done: 0 };
  for (const { state, count } of await countInboxRows(db, scope)) counts[state] = count;
  return { unread: counts.unread, open: counts.unread + counts.read, done: counts.done };
}

export async function markMessage(
  { db }: Deps,
  scope: SiteScope,
  id: string,
  state: InboxState,
): Promise<InboxMessage> {
  const row = await updateInboxState(db, scope, id, state);
  if (!row) throw noSuchMessage();
  return toInboxMessage(row);
}

export async function deleteMessage({ db }: Deps, scope: SiteScope, id: string): Promise<void> {
  if (!(await deleteInboxRow(db, scope, id))) throw noSuchMessage();
}
