import { escapeHtml } from '../../../contract/escape-html.ts';
import type { FaqFlag } from '../../../contract/faqs.ts';
import type { Draft } from '../../engine/drafting/writer.ts';
import { flagText, uniqueFlags } from '../../engine/facts/faq-text.ts';
import type { Ruling } from '../../engine/facts/judge-claims.ts';
import { checkFacts } from '../faqs/fact-check.service.ts';

export type CheckClaims = (answerHtml: string, sourcesHtml: string[]) => Promise<Ruling[]>;

const MOST_DOUBTS = 5;

function toFlag(text: string): FaqFlag {
  return { kind: 'unsupported', text: flagText(text) };
}

/**
 * Flags the values that the cards don't state, and the claims that they speak against. Where none stands out, it
 * flags the sentences in doubt. An answer that was copied from the cards needs no `checkClaims`.
 */
export async function flagsFor(
  { answer, doubts = [] }: Pick<Draft, 'answer' | 'doubts'>,
  cards: { title: string; detail: string }[],
  checkClaims?: CheckClaims,
): Promise<FaqFlag[]> {
  if (answer === null) return [];
  const sources = cards.flatMap(({ title, detail }) => [escapeHtml(title), detail]);
  const values = await checkFacts(answer, sources);
  // A wrong value says more than the sentence around it.
  const rulings = ((await checkClaims?.(answer, sources)) ?? []).filter(
    ({ sentence }) => !values.some(({ text }) => sentence.includes(text)),
  );
  const flags = uniqueFlags([...values, ...rulings.flatMap(({ doubted }) => doubted.map(toFlag))]);
  if (flags.length > 0) return flags.slice(0, 200);
  const backed = new Set(rulings.flatMap(({ sentence, backed }) => (backed ? sentence : [])));
  return doubts
    .filter((sentence) => !backed.has(sentence))
    .slice(0, MOST_DOUBTS)
    .map(toFlag);
}
