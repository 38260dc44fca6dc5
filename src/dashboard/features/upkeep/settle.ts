import type { Faq, FaqFlag } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';

export type Undo = () => Promise<unknown>;
type Change = Partial<Pick<Faq, 'question' | 'answer'>>;

export function textsOf({ flags }: Faq, kind: FaqFlag['kind']): string[] {
  return flags.filter((flag) => flag.kind === kind).map((flag) => flag.text);
}

function update(edits: (Partial<Faq> & { id: number })[]): Promise<unknown> {
  return api.post(
    '/api/faqs/updateBulk',
    edits.map(({ id, ...$set }) => ({ updateOne: { filter: { id }, update: { $set } } })),
  );
}

/** Takes the flags of one kind off FAQs, each with an optional change. Neither this nor its undoing overwrites a newer edit. */
export async function settle(kind: FaqFlag['kind'], settled: { faq: Faq; change?: Change }[]): Promise<Undo> {
  await update(
    settled.map(({ faq: { id, revision, flags }, change }) => ({
      ...change,
      id,
      revision,
      flags: flags.filter((flag) => flag.kind !== kind),
    })),
  );
  return () =>
    update(
      settled.map(({ faq: { id, revision, question, answer, flags } }) => ({
        id,
        revision: revision + 1,
        question,
        answer,
        flags,
      })),
    ).then(() => refresh('faqs'));
}

/** Changes an FAQ's words and leaves its flags to the server. */
export async function reword({ id, revision, question, answer }: Faq, change: Change): Promise<Undo> {
  await update([{ ...change, id, revision }]);
  return () => update([{ id, revision: revision + 1, question, answer }]).then(() => refresh('faqs'));
}

/** Takes something that is right as it is off its list. */
export async function dismiss(path: string, which: object = {}): Promise<Undo> {
  await api.put(path, { ...which, dismissed: true });
  return () => api.put(path, { ...which, dismissed: false }).then(() => refresh('faqs'));
}

export async function moveToBin({ id }: Faq): Promise<Undo> {
  await api.delete(`/api/faqs/${id}`);
  return () => api.post('/api/bin/faqs/restore', { ids: [id] }).then(() => refresh('faqs'));
}
