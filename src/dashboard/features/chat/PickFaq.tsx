import { Button, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../lib/action.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { addAlternates } from './alternates.ts';
import { FaqField } from './FaqField.tsx';

interface Props {
  question: string;
  /** The FAQ that is chosen at first. */
  likelyId?: number;
  onTaught(): void;
  onClose(): void;
}

/** Makes a question another way to ask an existing FAQ. */
export function PickFaq({ question, likelyId, onTaught, onClose }: Props): ReactNode {
  const [faqId, setFaqId] = useState(likelyId);
  const teach = useAction((id: number) => addAlternates(id, [question]), {
    inlineError: true,
    onSuccess(undo) {
      toastWithUndo('Added as another way to ask.', undo);
      onTaught();
      onClose();
    },
  });

  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Cancel
      </Button>
      <Button disabled={!faqId} loading={teach.isPending} onClick={() => faqId && teach.mutate(faqId)}>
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
        <FaqField value={faqId} onChange={setFaqId} />
        <Problem error={teach.error} />
      </Stack>
    </Dialog>
  );
}
