import { Button, Paper, Select, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import type { Gap } from '../../../contract/insights.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { RichText } from '../../ui/RichText.tsx';
import { useFaqs } from '../faqs/queries.ts';
import { useClosestFaqs } from './queries.ts';
import { WordingsField } from './WordingsField.tsx';

/** Gives the way back. */
async function addAlternates(id: number, wordings: string[]): Promise<() => Promise<void>> {
  const path = `/api/faqs/${id}`;
  const { alternates, revision } = await api.get<Faq>(path);
  const saved = await api.put<Faq>(path, { alternates: [...alternates, ...wordings], revision });
  return () => api.put(path, { alternates, revision: saved.revision }).then(() => refresh('faqs', 'gaps'));
}

/** Teaches search and the chatbot that an existing FAQ answers the gap's wordings. */
export function AttachGap({ gap, onClose }: { gap: Gap; onClose(): void }): ReactNode {
  const faqs = useFaqs();
  const closest = useClosestFaqs(gap.question).data?.[0];
  const [chosen, setChosen] = useState<string | null>(null);
  const [kept, setKept] = useState(gap.examples);
  const faq = faqs.data?.find(({ id }) => id === Number(chosen ?? closest?.id));

  const attach = useAction((id: number) => addAlternates(id, kept), {
    refresh: ['faqs', 'gaps'],
    inlineError: true,
    onSuccess(undo) {
      toastWithUndo('Added as other ways to ask.', undo);
      onClose();
    },
  });

  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Cancel
      </Button>
      <Button
        disabled={!faq || kept.length === 0}
        loading={attach.isPending}
        onClick={() => faq && attach.mutate(faq.id)}
      >
        Add to this FAQ
      </Button>
    </>
  );
  return (
    <Dialog title="Add to an existing FAQ" size="lg" onClose={onClose} actions={actions}>
      <Stack>
        <Select
          label="Which FAQ answers this?"
          placeholder="Search your FAQs"
          nothingFoundMessage="No FAQ matches."
          searchable
          limit={50}
          allowDeselect={false}
          data={(faqs.data ?? []).map(({ id, question }) => ({ value: String(id), label: question }))}
          value={faq ? String(faq.id) : null}
          onChange={setChosen}
        />
        {faq?.answer && (
          <Paper bg="var(--page)" p="sm" radius="md" fz="sm">
            <RichText html={faq.answer} />
          </Paper>
        )}
        <WordingsField wordings={gap.examples} value={kept} onChange={setKept} />
        <Problem error={faqs.error ?? attach.error} />
      </Stack>
    </Dialog>
  );
}
