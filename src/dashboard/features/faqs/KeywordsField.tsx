import { TagsInput } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { countKeywords, toKeywords } from '../../../contract/keywords.ts';
import { useFaqs } from './queries.ts';

interface Props {
  label: string;
  /** The FAQs whose keywords are offered. All, if left out. */
  among?: Faq[];
  value: string[];
  onChange(keywords: string[]): void;
}

export function KeywordsField({ label, among, value, onChange }: Props): ReactNode {
  const all = useFaqs().data;
  const known = useMemo(() => countKeywords(among ?? all ?? []).map(({ keyword }) => keyword), [among, all]);
  return (
    <TagsInput
      label={label}
      placeholder="Pick or type one"
      data={known}
      limit={50}
      comboboxProps={{ position: 'top', shadow: 'md' }}
      value={value}
      onChange={(typed) => onChange(toKeywords(typed))}
    />
  );
}
