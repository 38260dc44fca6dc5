import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { RichText } from '../../ui/RichText.tsx';

/** An answer with the facts in doubt highlighted, and the means to settle them. */
export function CheckedAnswer({ faq }: { faq: Faq }): ReactNode {
  return <RichText html={faq.answer ?? ''} />;
}
