import { Alert, TextInput } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Enhanced } from '../../../contract/authoring.ts';
import type { Faq } from '../../../contract/faqs.ts';
import { isVisible } from '../../../contract/visibility.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import { toast } from '../../lib/toast.tsx';
import { ActionDialog } from '../../ui/ActionDialog.tsx';
import { bringIntoView } from '../../ui/Problem.tsx';
import { addAlternates } from '../faqs/alternates.ts';
import { asQuestion, isSameWording } from '../faqs/as-question.ts';
import { FaqModal } from '../faqs/FaqModal.tsx';
import { useSettings } from '../settings/queries.ts';
import { WordingsField } from './WordingsField.tsx';

function reportSaved(faq: Faq): void {
  toast(
    isVisible(faq) ? 'FAQ published.' : 'FAQ saved. Visitors see it once it is published with an answer.',
  );
  void refresh('gaps');
}

interface Props {
  /** A visitor's own words. */
  asked: string;
  /** All the ways in which it was asked. */
  wordings?: string[];
  /** That of `asked`, where it is known. */
  language?: string;
  onClose(): void;
  /** What the owner should know before they write. */
  children?: ReactNode;
}

/** Makes an FAQ of a visitor's question. First the wording is settled, then the FAQ form opens with it. */
export function AnswerQuestion({ asked, wordings = [], language, onClose, children }: Props): ReactNode {
  const own = useSettings().data?.language;
  const [edited, setEdited] = useState<string>();
  const question = edited ?? asQuestion(asked, language ?? own);
  const [kept, setKept] = useState(wordings.filter((wording) => wording === asked));
  const [written, setWritten] = useState<Partial<Faq>>();
  const others = wordings.filter((wording) => !isSameWording(wording, question));

  const draft = useAction(() => api.post<Enhanced>('/api/ai/enhance', { question, answer: null }), {
    inlineError: true,
    onSuccess({ outcome, answer, tags, flags, sources }) {
      const status = flags.length > 0 ? 'draft' : 'published';
      if (outcome !== 'not-found') setWritten((own) => own ?? { answer, tags, flags, sources, status });
    },
  });

  const keep = useAction((id: number) => addAlternates(id, [question]));

  if (written) {
    const alternates = others.filter((wording) => kept.includes(wording));
    const onSaved = (saved: Faq): void => {
      reportSaved(saved);
      // The question was the visitor's wording until it was changed in the form.
      const isKept = kept.some((wording) => isSameWording(wording, question));
      if (isKept && !isSameWording(saved.question, question)) keep.mutate(saved.id);
    };
    return <FaqModal initial={{ ...written, question, alternates }} onSaved={onSaved} onClose={onClose} />;
  }

  return (
    <ActionDialog
      title="Answer this question"
      label="Draft from my cards"
      icon={<IconSparkles size={16} />}
      action={draft}
      onAct={() => draft.mutate()}
      otherWay={{ label: 'Write it myself', onClick: () => setWritten({}) }}
      onClose={onClose}
    >
      {children}
      <TextInput
        label="Question"
        description="Everyone will see this, so take out anything personal."
        data-autofocus
        value={question}
        onChange={({ target }) => setEdited(target.value)}
      />
      {others.length > 0 && <WordingsField wordings={others} value={kept} onChange={setKept} />}
      {draft.data && (
        <Alert color="yellow" ref={bringIntoView}>
          {draft.data.message}
        </Alert>
      )}
    </ActionDialog>
  );
}
