import { Alert, Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { KeywordProposal } from '../../../../contract/authoring.ts';
import type { JobStarted } from '../../../../contract/jobs.ts';
import { useAction } from '../../../lib/action.ts';
import { api } from '../../../lib/api.ts';
import { plural } from '../../../lib/format.ts';
import { useJobAtOnce } from '../../../lib/job.ts';
import { toastWithUndo } from '../../../lib/toast.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { JobProgress } from '../../../ui/JobProgress.tsx';
import { Problem } from '../../../ui/Problem.tsx';
import { useFaqs } from '../../faqs/queries.ts';
import { KeywordsPreview } from './KeywordsPreview.tsx';
import { retag, retaggings, undoRetag } from './retag.ts';

interface Props {
  onClose(): void;
}

export function KeywordsModal({ onClose }: Props): ReactNode {
  const faqs = useFaqs();
  const { start, abandon, job, error } = useJobAtOnce<KeywordProposal>(() =>
    api.post<JobStarted>('/api/ai/keywords', {}),
  );

  const proposal = job?.state === 'done' ? job.result : undefined;
  const changes = proposal && faqs.data ? retaggings(faqs.data, proposal) : [];
  const apply = useAction(retag, {
    inlineError: true,
    onSuccess(_, applied) {
      toastWithUndo(`Keywords applied to ${plural(applied.length, 'FAQ')}.`, () => undoRetag(applied));
      onClose();
    },
  });

  function close(): void {
    abandon();
    onClose();
  }

  const actions = (
    <>
      <Button variant="default" onClick={close}>
        {proposal && changes.length === 0 ? 'Close' : 'Cancel'}
      </Button>
      <Button disabled={changes.length === 0} loading={apply.isPending} onClick={() => apply.mutate(changes)}>
        Apply keywords
      </Button>
    </>
  );
  return (
    <Dialog title="Generate Keywords" size="lg" onClose={close} actions={actions}>
      <Stack>
        {!proposal && !error && <JobProgress label="Sorting your FAQs into categories..." job={job} />}
        {proposal?.warnings.map((warning) => (
          <Alert key={warning} color="yellow">
            {warning}
          </Alert>
        ))}
        {proposal && <KeywordsPreview proposal={proposal} changes={changes} />}
        <Problem error={error} onRetry={() => start()} />
        <Problem error={apply.error ?? faqs.error} />
      </Stack>
    </Dialog>
  );
}
