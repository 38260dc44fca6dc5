import { Button, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import type { JobStarted } from '../../../contract/jobs.ts';
import type { SectionGroup, SectionSuggestion } from '../../../contract/sections.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { useJobAtOnce } from '../../lib/job.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { JobProgress } from '../../ui/JobProgress.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { moveToSection } from '../faqs/move-to-section.ts';
import { type Plan, SuggestedGroup } from './SuggestedGroup.tsx';

async function undo(ids: number[], added: string[]): Promise<void> {
  await moveToSection(ids, null);
  for (const id of added) await api.delete(`/api/sections/${id}`);
}

interface Props {
  faqs: Faq[];
  onClose(): void;
}

export function SuggestModal({ faqs, onClose }: Props): ReactNode {
  const { start, abandon, job, error } = useJobAtOnce<SectionSuggestion>(() =>
    api.post<JobStarted>('/api/ai/sections', {}),
  );
  const [edits, setEdits] = useState<Record<string, Partial<Plan>>>({});
  const [moves, setMoves] = useState<Record<number, string>>({});
  const apply = useAction(
    (groups: SectionGroup[]) => api.post<{ added: string[] }>('/api/sections/gather', { groups }),
    {
      refresh: ['faqs'],
      inlineError: true,
      onSuccess({ added }, groups) {
        const ids = groups.flatMap((group) => group.ids);
        toastWithUndo(`${plural(ids.length, 'FAQ')} sorted into sections.`, () =>
          undo(ids, added).finally(() => refresh('faqs')),
        );
        onClose();
      },
    },
  );

  const suggested = job?.state === 'done' ? job.result?.groups : undefined;
  const plans = (suggested ?? []).map(
    ({ name, sectionId }, at): Plan => ({ key: String(at), name, sectionId, wanted: true, ...edits[at] }),
  );
  const keys = new Map(suggested?.flatMap(({ ids }, at) => ids.map((id) => [id, String(at)] as const)));
  // One that a colleague has meanwhile deleted or put into a section is left alone.
  const unsorted = faqs.filter(({ sectionId }) => sectionId === null);
  const faqsOf = (key: string): Faq[] =>
    unsorted.filter(({ id }) => (moves[id] ?? keys.get(id) ?? '') === key);
  const wanted = plans.filter((plan) => plan.wanted);
  const groups = wanted
    .map(({ key, name, sectionId }) => ({ name, sectionId, ids: faqsOf(key).map(({ id }) => id) }))
    .filter(({ ids }) => ids.length > 0);
  const shared = {
    choices: [
      ...wanted.map(({ key, name }) => ({ value: key, label: name })),
      { value: '', label: 'No section' },
    ],
    onMove: ({ id }: Faq, key: string) => setMoves({ ...moves, [id]: key }),
  };

  function close(): void {
    abandon();
    onClose();
  }

  const actions = (
    <>
      <Button variant="default" onClick={close}>
        {suggested?.length === 0 ? 'Close' : 'Cancel'}
      </Button>
      <Button disabled={groups.length === 0} loading={apply.isPending} onClick={() => apply.mutate(groups)}>
        Use these sections
      </Button>
    </>
  );
  return (
    <Dialog title="Suggest sections" size={720} onClose={close} actions={actions}>
      <Stack>
        {!suggested && !error && <JobProgress label="Looking for FAQs that belong together..." job={job} />}
        {suggested && (
          <Text size="sm" role="status">
            {suggested.length === 0
              ? 'These FAQs have too little in common to suggest a section. You can add sections yourself, and move FAQs into them in My FAQs.'
              : 'Nothing changes until you approve. Rename or untick a section, or open it to move an FAQ. Two with the same name become one.'}
          </Text>
        )}
        {plans.length > 0 && (
          <div>
            {plans.map((plan) => (
              <SuggestedGroup
                key={plan.key}
                plan={plan}
                faqs={faqsOf(plan.key)}
                onChange={(change) => setEdits({ ...edits, [plan.key]: { ...edits[plan.key], ...change } })}
                {...shared}
              />
            ))}
            {faqsOf('').length > 0 && <SuggestedGroup faqs={faqsOf('')} {...shared} />}
          </div>
        )}
        <Problem error={error} onRetry={() => start()} />
        <Problem error={apply.error} />
      </Stack>
    </Dialog>
  );
}
