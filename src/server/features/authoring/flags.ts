import { escapeHtml } from '../../../contract/escape-html.ts';
import type { FaqFlag } from '../../../contract/faqs.ts';
import type { Draft } from '../../engine/drafting/writer.ts';
import { checkFacts } from '../faqs/fact-check.service.ts';

const MOST_DOUBTS = 5;

/** Flags the facts that the cards don't state. Where none stands out, it flags the sentences in doubt. */
export async function flagsFor(
  { answer, doubts = [] }: Pick<Draft, 'answer' | 'doubts'>,
  cards: { title: string; detail: string }[],
): Promise<FaqFlag[]> {
  if (answer === null) return [];
  const facts = await checkFacts(
    answer,
    cards.flatMap(({ title, detail }) => [escapeHtml(title), detail]),
  );
  if (facts.length > 0) return facts;
  return doubts.slice(0, MOST_DOUBTS).map((text) => ({ kind: 'unsupported', text: text.slice(0, 2000) }));
}
