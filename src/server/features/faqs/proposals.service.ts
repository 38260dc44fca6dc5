import { isDeepStrictEqual } from 'node:util';
import type { EventType } from '../../../contract/events.ts';
import type { Faq, Proposal, ProposalEdit, ProposalReturn, Seen } from '../../../contract/faqs.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type NewEvent, recordEvents } from '../../platform/events/record.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { actorEmail } from '../accounts/accounts.service.ts';
import { changeSite, countText } from '../sites/sites.service.ts';
import { prepareAnswers } from './answers.service.ts';
import { refuseOldRevision, reviseFaqs } from './edit-faqs.service.ts';
import { faqEvent } from './events.ts';
import { getFaq } from './faqs.service.ts';
import {
  deleteProposals,
  type ProposalRow,
  selectProposals,
  selectProposedFaqIds,
  upsertProposal,
} from './proposals.queries.ts';
import { updateRevision } from './revisions.queries.ts';

/** Only the parts that a proposal can overwrite: a new keyword, or publishing, does not outdate one. */
function wordingOf({ question, answer }: Faq): string {
  return sha256(JSON.stringify([question, answer]));
}

function toProposal(faq: Faq, row: ProposalRow): Proposal {
  return {
    question: row.question ?? faq.question,
    answer: row.answer ?? faq.answer,
    author: row.author,
    at: row.created_at,
    version: row.version,
    outdated: row.based_on !== wordingOf(faq),
    returned: row.note === null ? null : { by: row.returned_by, note: row.note },
  };
}

/** For replies to members. Nothing else reads proposals, so they cannot reach a page, search, chat or export. */
export async function withProposals({ db }: Deps, scope: SiteScope, faqs: Faq[]): Promise<Faq[]> {
  if (faqs.length === 0) return faqs;
  const rows = await selectProposals(
    db,
    scope,
    faqs.map((faq) => faq.id),
  );
  const byId = new Map(rows.map((row) => [row.faq_id, row]));
  return faqs.map((faq) => {
    const row = byId.get(faq.id);
    return row ? { ...faq, proposal: toProposal(faq, row) } : faq;
  });
}

interface Held {
  faq: Faq;
  row: ProposalRow | undefined;
  actor: string | null;
  version: number;
}

/** Works on an FAQ and its proposal as the caller saw them, and gives the FAQ as it then is. */
function changeProposal(
  deps: Deps,
  scope: SiteScope,
  id: number,
  seen: Seen,
  work: (deps: Deps, held: Held) => Promise<void>,
): Promise<Faq> {
  return changeSite(deps, scope, async (deps, version) => {
    const faq = await getFaq(deps, scope, id);
    const [row] = await selectProposals(deps.db, scope, [id]);
    refuseOldRevision(faq, seen.revision);
    if (row && seen.version !== undefined && seen.version !== row.version)
      throw new AppError(
        'conflict',
        'This proposal was changed since you opened it. Please look at it again.',
      );
    await work(deps, { faq, row, actor: await actorEmail(deps, scope), version });
    return (await withProposals(deps, scope, [await getFaq(deps, scope, id)]))[0] as Faq;
  });
}

function existing(row: ProposalRow | undefined): ProposalRow {
  if (row) return row;
  throw new AppError('not_found', 'This FAQ has no proposal. It may have been approved or withdrawn.');
}

async function store(
  deps: Deps,
  scope: SiteScope,
  row: Omit<ProposalRow, 'size'>,
  before?: ProposalRow,
): Promise<void> {
  const size = Buffer.byteLength([row.question, row.answer, row.note].join(''));
  await countText(deps, scope, size - (before?.size ?? 0));
  await upsertProposal(deps.db, scope, { ...row, size });
}

async function remove(deps: Deps, scope: SiteScope, id: number): Promise<void> {
  await countText(deps, scope, -(await deleteProposals(deps.db, scope, [id])));
}

/** The detail is the proposal's author, where that is somebody else. */
function decision(type: EventType, { faq, row, actor }: Held): NewEvent {
  return { ...faqEvent(type, faq), detail: row?.author === actor ? undefined : (row?.author ?? undefined) };
}

/** Makes the caller's proposal, or changes it and puts it up again. A part that is left out stays as proposed. */
export async function propose(deps: Deps, scope: SiteScope, id: number, input: ProposalEdit): Promise<Faq> {
  const [edit = input] = await prepareAnswers(deps, scope, [input]);
  return changeProposal(deps, scope, id, input, async (deps, { faq, row, actor, version }) => {
    if (row && row.author !== actor) {
      throw new AppError(
        'conflict',
        `${row.author} has already proposed a change to this FAQ. It has to be approved or discarded first.`,
      );
    }
    if (edit.answer === null && faq.answer !== null)
      throw new AppError('bad_input', 'Please write an answer. A proposal cannot take the answer away.');

    const [question, answer] = (['question', 'answer'] as const).map((part) => {
      const wanted = edit[part] ?? row?.[part];
      return wanted === faq[part] ? null : wanted;
    });
    if (!question && !answer)
      throw new AppError(
        'bad_input',
        'This is what the FAQ says already. Please change the question or the answer.',
      );
    const proposed = {
      question: question ?? null,
      answer: answer ?? null,
      // Only a caller that names the FAQ's present revision is known to have seen what changed meanwhile.
      based_on: row && edit.revision === undefined ? row.based_on : wordingOf(faq),
      returned_by: null,
      note: null,
    };
    if (row && isDeepStrictEqual({ ...row, ...proposed }, { ...row })) return;
    await store(
      deps,
      scope,
      { ...proposed, faq_id: id, version, author: actor, created_at: Date.now() },
      row,
    );
    await recordEvents(deps, scope, [faqEvent('proposal.made', faq)]);
  });
}

/** Makes the proposed wording the FAQ's. Whether the FAQ is published does not change. */
export function approveProposal(deps: Deps, scope: SiteScope, id: number, seen: Seen): Promise<Faq> {
  return changeProposal(deps, scope, id, seen, async (deps, held) => {
    const row = existing(held.row);
    const { question, answer, outdated } = toProposal(held.faq, row);
    if (outdated && seen.revision === undefined) {
      throw new AppError(
        'conflict',
        'This FAQ has changed since the proposal was written, and nothing was overwritten. To approve it all the same, send the present "revision".',
      );
    }
    await remove(deps, scope, id);
    const [faq = held.faq] = await reviseFaqs(deps, scope, [id], 'approved', () => ({ question, answer }));
    if (faq.revision > held.faq.revision)
      await updateRevision(deps.db, scope, id, faq.revision, { proposer: row.author });
    await recordEvents(deps, scope, [decision('proposal.approved', { ...held, faq })]);
  });
}

export function returnProposal(
  deps: Deps,
  scope: SiteScope,
  id: number,
  { note, ...seen }: ProposalReturn,
): Promise<Faq> {
  return changeProposal(deps, scope, id, seen, async (deps, held) => {
    const row = existing(held.row);
    if (row.note === note) return;
    await store(deps, scope, { ...row, note, returned_by: held.actor, version: held.version }, row);
    await recordEvents(deps, scope, [decision('proposal.returned', held)]);
  });
}

export function discardProposal(deps: Deps, scope: SiteScope, id: number, seen: Seen): Promise<Faq> {
  return changeProposal(deps, scope, id, seen, async (deps, held) => {
    if (existing(held.row).author !== held.actor && !(await actorMay(deps.db, scope, 'publish')))
      throw new AppError('forbidden', 'A writer can withdraw only their own proposal.');
    await remove(deps, scope, id);
    await recordEvents(deps, scope, [decision('proposal.discarded', held)]);
  });
}

/** The FAQs whose proposal waits for a decision. */
export function listProposedFaqIds({ db }: Deps, scope: SiteScope): Promise<number[]> {
  return selectProposedFaqIds(db, scope);
}
