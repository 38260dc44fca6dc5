import { Button, Select, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { RichText } from '../../ui/RichText.tsx';
import { useFaqs } from '../faqs/queries.ts';

interface Props {
  question: string;
  /** The FAQ that is chosen at first. */
  likelyId?: number;
  onTaught(): void;
  onClose(): void;
}

/** Reads the FAQ anew, so that nothing a colleague has added meanwhile is lost. */
async function changeAlternates(id: number, change: (alternates: string[]) => string[]): Promise<void> {
  const { alternates, revision } = await api.get<Faq>(`/api/faqs/${id}`);
  await api.put(`/api/faqs/${id}`, { alternates: change(alternates), revision });
}

/** Makes a question another way to ask an existing FAQ. */
export function PickFaq({ question, likelyId, onTaught, onClose }: Props): ReactNode {
  const faqs = useFaqs();
  const [chosenId, setChosenId] = useState(likelyId);
  const chosen = faqs.data?.find(({ id }) => id === chosenId);

  const teach = useAction((id: number) => changeAlternates(id, (known) => [...known, question]), {
    refresh: ['faqs'],
    inlineError: true,
    onSuccess(_, id) {
      const forget = (known: string[]): string[] => known.filter((alternate) => alternate !== question);
      toastWithUndo('Added as another way to ask.', () =>
        changeAlternates(id, forget).then(() => refresh('faqs')),
      );
      onTaught();
      onClose();
    },
  });

  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Cancel
      </Button>
      <Button disabled={!chosen} loading={teach.isPending} onClick={() => chosen && teach.mutate(chosen.id)}>
        Teach it
      </Button>
    </>
  );
  return (
    <Dialog title="Pick the right FAQ" size="lg" onClose={onClose} actions={actions}>
      <Stack>
        <Text>
          “<bdi>{question}</bdi>” becomes another way to ask it. Visitors don't see that wording.
        </Text>
        <Loaded query={faqs}>
          {(all) => (
            <Select
              label="FAQ"
              placeholder="Search your published FAQs"
              nothingFoundMessage="No published FAQ has these words."
              searchable
              limit={50}
              value={chosen ? String(chosen.id) : null}
              onChange={(id) => setChosenId(id ? Number(id) : undefined)}
              data={all
                .filter(({ status, answer }) => status === 'published' && answer)
                .map(({ id, question }) => ({ value: String(id), label: question }))}
            />
          )}
        </Loaded>
        {chosen?.answer && <RichText html={chosen.answer} />}
        <Problem error={teach.error} />
      </Stack>
    </Dialog>
  );
}
