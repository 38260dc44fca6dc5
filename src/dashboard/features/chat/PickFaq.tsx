import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../lib/action.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { ActionDialog } from '../../ui/ActionDialog.tsx';
import { addAlternates } from '../faqs/alternates.ts';
import { FaqField } from '../faqs/FaqField.tsx';

interface Props {
  question: string;
  /** The FAQ that is chosen at first. */
  likelyId?: number;
  onTaught?(): void;
  /** Given where a new FAQ is what the owner set out to write. */
  onWriteNew?(): void;
  onClose(): void;
}

/** Makes a question another way to ask an existing FAQ. */
export function PickFaq({ question, likelyId, onTaught, onWriteNew, onClose }: Props): ReactNode {
  const [faqId, setFaqId] = useState(likelyId);
  const teach = useAction((id: number) => addAlternates(id, [question]), {
    inlineError: true,
    onSuccess(undo) {
      toastWithUndo('Added as another way to ask.', undo);
      onTaught?.();
      onClose();
    },
  });

  return (
    <ActionDialog
      title={onWriteNew ? 'Does this FAQ answer it already?' : 'Pick the right FAQ'}
      label={onWriteNew ? 'Add to this FAQ' : 'Teach it'}
      disabled={!faqId}
      action={teach}
      onAct={() => faqId && teach.mutate(faqId)}
      otherWay={onWriteNew && { label: 'No, write a new FAQ', onClick: onWriteNew }}
      onClose={onClose}
    >
      <Text>
        “<bdi>{question}</bdi>” becomes another way to ask it. Visitors don't see that wording.
      </Text>
      <FaqField value={faqId} onChange={setFaqId} />
    </ActionDialog>
  );
}
