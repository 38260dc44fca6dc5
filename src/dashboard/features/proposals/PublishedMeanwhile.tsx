import { Alert, Button, Stack, Text } from '@mantine/core';
import { type ReactNode, use } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { changedFields } from '../../lib/changes.ts';
import { toast } from '../../lib/toast.tsx';
import { FormUploads } from '../../ui/form-uploads.ts';
import { bringIntoView, Problem } from '../../ui/Problem.tsx';
import { PROPOSED, wordingOf } from './wording.ts';

interface Props {
  /** As it was when the form opened. */
  draft: Faq;
  typed: Pick<Faq, 'question' | 'answer'>;
  onProposed(): void;
}

/** In a writer's form, when the draft that they edit has been published. */
export function PublishedMeanwhile({ draft, typed, onProposed }: Props): ReactNode {
  const { underWay } = use(FormUploads);
  const changes = changedFields(wordingOf(draft), wordingOf(typed));
  const proposing = useAction(() => api.put(`/api/faqs/${draft.id}/proposal`, changes), {
    refresh: ['faqs'],
    inlineError: true,
    onSuccess() {
      toast(PROPOSED);
      onProposed();
    },
  });
  return (
    <Alert color="yellow" title="This draft was published while you were editing it" ref={bringIntoView}>
      <Stack gap="xs" align="flex-start">
        <Text size="sm">
          Your text is still in the form. You can propose your question and answer for approval. Only the
          owner or a colleague can now change the rest, such as keywords.
        </Text>
        <Button
          size="xs"
          disabled={underWay || Object.keys(changes).length === 0}
          loading={proposing.isPending}
          onClick={() => proposing.mutate()}
        >
          Propose my text
        </Button>
        <Problem error={proposing.error} />
      </Stack>
    </Alert>
  );
}
