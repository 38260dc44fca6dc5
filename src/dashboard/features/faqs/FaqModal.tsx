import { Checkbox, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';
import { useEditing } from '../../lib/editing.ts';
import { Conflict } from '../../ui/Conflict.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { ForPublishers, useMayPublish } from '../accounts/Publishers.tsx';
import { WordingFields } from '../answers/WordingFields.tsx';
import { EnhanceAnswer } from '../authoring/EnhanceAnswer.tsx';
import { ProposalModal } from '../proposals/ProposalModal.tsx';
import { PublishedMeanwhile } from '../proposals/PublishedMeanwhile.tsx';
import { FaqOptions, type Options, toOptions } from './FaqOptions.tsx';
import { KeywordsField } from './KeywordsField.tsx';

type Fields = Pick<Faq, 'question' | 'tags' | 'status' | 'alternates' | 'flags' | 'sources'> &
  Options & {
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
  return { question, answer: answer ?? '', tags, status, alternates, flags, sources, ...toOptions(faq) };
}

interface Props {
  /** The FAQ to edit. */
  faq?: Faq;
  /** What a new FAQ starts with. */
  initial?: Partial<Faq>;
  onSaved?(faq: Faq): void;
  onClose(): void;
}

function FaqForm({ faq, initial, onSaved, onClose }: Props): ReactNode {
  const { fields, set, dirty, saving, save, error, conflict } = useEditing({
    saved: faq,
    toFields: (saved) => toFields(saved ?? initial),
    create: (fields) => api.post<Faq>('/api/faqs', fields),
    update: (changes, { id, revision }) => api.put<Faq>(`/api/faqs/${id}`, { ...changes, revision }),
    reload: ({ id }) => api.get<Faq>(`/api/faqs/${id}`),
    refresh: ['faqs'],
    onSaved(saved) {
      onSaved?.(saved);
      onClose();
    },
  });
  const mustPropose = !useMayPublish() && conflict?.theirs.status === 'published';

  return (
    <FormDialog
      title={faq ? 'Edit FAQ' : 'Add FAQ'}
      dirty={dirty}
      saving={saving}
      onSave={save}
      onClose={onClose}
      extraAction={
        <ForPublishers>
          <Checkbox
            label="Published"
            checked={fields.status === 'published'}
            onChange={({ target }) => set({ status: target.checked ? 'published' : 'draft' })}
          />
        </ForPublishers>
      }
    >
      <WordingFields id={faq?.id} fields={fields} onChange={set} />
      <EnhanceAnswer value={fields} onChange={set} />
      <KeywordsField label="Keywords" value={fields.tags} onChange={(tags) => set({ tags })} />
      <Textarea
        label="Other ways to ask"
        description="One a line. Search and the chatbot use them; visitors don't see them."
        autosize
        minRows={2}
        maxRows={6}
        value={fields.alternates.join('\n')}
        onChange={({ target }) => set({ alternates: target.value ? target.value.split('\n') : [] })}
      />
      <FaqOptions value={fields} url={faq?.url} onChange={set} />
      {faq && mustPropose ? (
        <PublishedMeanwhile draft={faq} typed={fields} onProposed={onClose} />
      ) : conflict ? (
        <Conflict
          what="FAQ"
          theirs={{ title: conflict.theirs.question, html: conflict.theirs.answer ?? '' }}
          onKeepMine={conflict.keepMine}
          onTakeTheirs={conflict.takeTheirs}
        />
      ) : (
        <Problem error={error} />
      )}
    </FormDialog>
  );
}

/** Adds or edits an FAQ. A writer's new one is a draft, and their edit of a published one a proposal. */
export function FaqModal(props: Props): ReactNode {
  const { faq, initial, onClose } = props;
  if (useMayPublish()) return <FaqForm {...props} />;
  if (faq?.status === 'published') return <ProposalModal faq={faq} onClose={onClose} />;
  return <FaqForm {...props} initial={{ ...initial, status: 'draft' }} />;
}
