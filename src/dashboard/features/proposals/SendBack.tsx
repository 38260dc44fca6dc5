import { Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Proposal } from '../../../contract/faqs.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { toast } from '../../lib/toast.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Problem } from '../../ui/Problem.tsx';

interface Props {
  faqId: number;
  proposal: Proposal;
  onClose(): void;
}

export function SendBack({ faqId, proposal: { author, version }, onClose }: Props): ReactNode {
  const [note, setNote] = useState('');
  const send = useAction(() => api.post(`/api/faqs/${faqId}/proposal/return`, { note, version }), {
    refresh: ['faqs'],
    inlineError: true,
    onSuccess() {
      toast('Sent back with your note.');
      onClose();
    },
  });
  return (
    <FormDialog
      title="Send back"
      saveLabel="Send back"
      dirty={note.trim() !== ''}
      saving={send.isPending}
      onSave={() => send.mutate()}
      onClose={onClose}
    >
      <Textarea
        label="What should change?"
        description={`${author ?? 'Its author'} sees this note in My FAQs, and can then propose the change again.`}
        autosize
        minRows={3}
        maxRows={10}
        data-autofocus
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <Problem error={send.error} />
    </FormDialog>
  );
}
