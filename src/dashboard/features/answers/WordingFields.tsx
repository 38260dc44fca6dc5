import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { AnswerField } from './AnswerField.tsx';

interface Props {
  /** The FAQ's, unless it is new. */
  id?: number;
  fields: { question: string; answer: string };
  onChange(change: { question: string } | { answer: string }): void;
}

/** An FAQ's question and answer. */
export function WordingFields({ id, fields, onChange }: Props): ReactNode {
  return (
    <>
      <TextInput
        label="Question"
        placeholder="As a customer would ask it"
        data-autofocus
        value={fields.question}
        onChange={({ target }) => onChange({ question: target.value })}
      />
      <AnswerField id={id} fields={fields} onChange={(answer) => onChange({ answer })} />
    </>
  );
}
