import { Checkbox, Textarea, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { useAction } from '../../lib/action.ts';
import { ApiError, api } from '../../lib/api.ts';
import { changedFields } from '../../lib/changes.ts';
import { Conflict } from '../../ui/Conflict.tsx';
import { Editor } from '../../ui/editor/Editor.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { EnhanceAnswer } from '../authoring/EnhanceAnswer.tsx';
import { KeywordsField } from './KeywordsField.tsx';

type Fields = Pick<Faq, 'question' | 'tags' | 'status' | 'alternates' | 'flags' | 'sources'> & {
  answer: string;
};

function toFields(faq: Partial<Faq> = {}): Fields {
  const {
    question = '',
    answer,
    tags = [],
    status = 'published',
    alternates = [],
    flags = [],
    sources = [],
  } = faq;
  return { question, answer: answer ?? '', tags, status, alternates, flags, sources };
}

interface Props {
  /** The FAQ to edit. */
  faq?: Faq;
  /** What a new FAQ starts with. */
  initial?: Partial<Faq>;
  onSaved?(faq: Faq): void;
  onClose(): void;
}

export function FaqModal({ faq, initial, onSaved, onClose }: Props): ReactNode {
  const [base, setBase] = useState(faq);
  const [fields, set] = useSetState(toFields(faq ?? initial));
  const [theirs, setTheirs] = useState<Faq>();
  const changes = changedFields(toFields(base ?? initial), fields);

  async function write(revision: number | undefined): Promise<Faq> {
    setTheirs(undefined);
    if (!base) return api.post<Faq>('/api/faqs', fields);
    try {
      return await api.put<Faq>(`/api/faqs/${base.id}`, { ...changes, revision });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'conflict')
        setTheirs(await api.get<Faq>(`/api/faqs/${base.id}`));
      throw error;
    }
  }

  const save = useAction(write, {
    refresh: ['faqs'],
    inlineError: true,
    onSuccess(saved) {
      onSaved?.(saved);
      onClose();
    },
  });

  function takeTheirs(): void {
    setBase(theirs);
    set(toFields(theirs));
    setTheirs(undefined);
    save.reset();
  }

  return (
    <FormDialog
      title={base ? 'Edit FAQ' : 'Add FAQ'}
      dirty={Object.keys(changes).length > 0}
      saving={save.isPending}
      onSave={() => save.mutate(base?.revision)}
      onClose={onClose}
      extraAction={
        <Checkbox
          label="Published"
          checked={fields.status === 'published'}
          onChange={({ target }) => set({ status: target.checked ? 'published' : 'draft' })}
        />
      }
    >
      <TextInput
        label="Question"
        placeholder="As a customer would ask it"
        dir="auto"
        data-autofocus
        value={fields.question}
        onChange={({ target }) => set({ question: target.value })}
      />
      <Editor
        label="Answer"
        placeholder="Write the answer..."
        value={fields.answer}
        onChange={(answer) => set({ answer })}
      />
      <EnhanceAnswer value={fields} onChange={set} />
      <KeywordsField label="Keywords" value={fields.tags} onChange={(tags) => set({ tags })} />
      <Textarea
        label="Other ways to ask"
        description="One a line. Search and the chatbot use them; visitors don't see them."
        autosize
        minRows={2}
        maxRows={6}
        dir="auto"
        value={fields.alternates.join('\n')}
        onChange={({ target }) => set({ alternates: target.value ? target.value.split('\n') : [] })}
      />
      {theirs ? (
        <Conflict
          what="FAQ"
          theirs={{ title: theirs.question, html: theirs.answer ?? '' }}
          onKeepMine={() => save.mutate(theirs.revision)}
          onTakeTheirs={takeTheirs}
        />
      ) : (
        <Problem error={save.error} />
      )}
    </FormDialog>
  );
}
