import { type ReactNode, useState } from 'react';
import type { Gap } from '../../../contract/insights.ts';
import { useAction } from '../../lib/action.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { ActionDialog } from '../../ui/ActionDialog.tsx';
import { addAlternates } from '../faqs/alternates.ts';
import { FaqField } from '../faqs/FaqField.tsx';
import { useClosestFaqs } from './queries.ts';
import { WordingsField } from './WordingsField.tsx';

/** Teaches search and the chatbot that an existing FAQ answers the gap's wordings. */
export function AttachGap({ gap, onClose }: { gap: Gap; onClose(): void }): ReactNode {
  const closest = useClosestFaqs(gap.question).data?.[0];
  const [chosen, setChosen] = useState<number>();
  const [kept, setKept] = useState([gap.question]);
  const faqId = chosen ?? gap.faqId ?? closest?.id;

  const attach = useAction((id: number) => addAlternates(id, kept), {
    inlineError: true,
    onSuccess(undo) {
      toastWithUndo('Added as other ways to ask.', undo);
      onClose();
    },
  });

  return (
    <ActionDialog
      title="Add to an existing FAQ"
      label="Add to this FAQ"
      disabled={!faqId || kept.length === 0}
      action={attach}
      onAct={() => faqId && attach.mutate(faqId)}
      onClose={onClose}
    >
      <FaqField value={faqId} onChange={setChosen} />
      <WordingsField wordings={gap.examples} value={kept} onChange={setKept} />
    </ActionDialog>
  );
}
