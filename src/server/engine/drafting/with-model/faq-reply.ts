import { z } from 'zod';
import { jsonValuesIn } from '../../llm/json.ts';
import { WriterError } from '../../llm/writer-error.ts';

const faqSchema = z.object({ question: z.string(), answer: z.string().nullish() });

export type RepliedFaq = z.infer<typeof faqSchema>;

/** Finds the FAQs in a text, whatever prose or code fence surrounds them. The entries are unchecked. */
export function findFaqList(text: string): unknown[] | undefined {
  const lists = [...jsonValuesIn(text)]
    .map((value) => (Array.isArray(value) ? value : ((value as { faqs?: unknown }).faqs ?? [value])))
    .filter((list) => Array.isArray(list))
    .filter((list) => list.length === 0 || list.some((item) => item?.question !== undefined));
  return lists.length > 0 ? lists.flat() : undefined;
}

/** The FAQs in a model's reply. One broken entry does not cost the others. */
export function parseFaqs(reply: string): RepliedFaq[] {
  const list = findFaqList(reply);
  const faqs = list?.flatMap((item) => faqSchema.safeParse(item).data ?? []) ?? [];
  if (faqs.length > 0 || list?.length === 0) return faqs;
  throw new WriterError('reply', "The language model's reply wasn't a list of questions and answers.");
}
