import type { Faq } from './faqs.ts';

type Standing = Pick<Faq, 'status' | 'timing'>;

/** Published, and between its two times. */
export function isOut({ status, timing }: Standing): boolean {
  return status === 'published' && timing === 'current';
}

/** Whether visitors get this FAQ: on the page, in search and chat, and everywhere else. */
export function isVisible<T extends Standing & Pick<Faq, 'answer'>>(faq: T): faq is T & { answer: string } {
  return isOut(faq) && faq.answer !== null;
}

/** A draft that was not public where it was imported from. */
export function isWithheld({ flags }: Pick<Faq, 'flags'>): boolean {
  return flags.some(({ kind }) => kind === 'withheld');
}
