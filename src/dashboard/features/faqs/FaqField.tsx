import { Paper, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { isVisible } from '../../../contract/visibility.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { RichText } from '../../ui/RichText.tsx';
import { useFaqs } from './queries.ts';

interface Props {
  value: number | undefined;
  onChange(id: number): void;
}

/** Chooses one of the FAQs that the chatbot answers from, and shows its answer. */
export function FaqField({ value, onChange }: Props): ReactNode {
  return (
    <Loaded query={useFaqs()}>
      {(all) => {
        const faqs = all.filter(isVisible);
        const chosen = faqs.find(({ id }) => id === value);
        return (
          <>
            <Select
              label="Which FAQ answers this?"
              placeholder="Search your published FAQs"
              nothingFoundMessage="No published FAQ has these words."
              searchable
              limit={50}
              allowDeselect={false}
              data={faqs.map(({ id, question }) => ({ value: String(id), label: question }))}
              value={chosen ? String(chosen.id) : null}
              // Typing then starts a new search, where it would add to the chosen question.
              onFocus={({ target }) => target.select()}
              onChange={(id) => onChange(Number(id))}
            />
            {chosen?.answer && (
              <Paper bg="var(--page)" p="sm" radius="md" fz="sm">
                <RichText html={chosen.answer} />
              </Paper>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
