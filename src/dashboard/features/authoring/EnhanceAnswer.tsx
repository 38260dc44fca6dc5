import type { ReactNode } from 'react';
import type { FaqFlag } from '../../../contract/faqs.ts';

interface Props {
  value: { question: string; answer: string; tags: string[]; flags: FaqFlag[] };
  onChange(value: { answer: string; tags: string[]; flags: FaqFlag[] }): void;
}

/** The FAQ form's Enhance Answer button, with its undo and its error. */
export function EnhanceAnswer(_props: Props): ReactNode {
  return null;
}
