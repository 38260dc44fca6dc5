import { isCaveat } from '../../text/caveats.ts';
import type { Part, Thought } from '../outline/part.ts';
import { phrasebookOf } from '../phrasebook.ts';
import type { Draft } from '../writer.ts';
import { toDraft } from './answers.ts';
import { askTopic } from './asking.ts';

/** Customers ask for these, and a business mostly states them in passing while it praises itself. */
const SELLING_POINTS = ['history', 'freeQuote', 'licensed', 'discounts'] as const;

export function sellingPointsOf(
  { text }: Thought,
  language: Part['language'],
): (typeof SELLING_POINTS)[number][] {
  return SELLING_POINTS.filter((topic) => phrasebookOf(language).has(topic, text));
}

const withItsLimits = (thought: Thought): Thought =>
  thought.whole && isCaveat(thought.whole.text.slice(thought.text.length)) ? thought.whole : thought;

/** One statement for each selling point that no draft asks for yet. */
export function draftSellingPoints(parts: Part[], drafts: Draft[]): Draft[] {
  const found = new Map<string, Draft>();
  for (const { thoughts, language, isRule } of parts) {
    if (!language || isRule) continue;
    for (const thought of thoughts.filter(({ isContinued }) => !isContinued).map(withItsLimits)) {
      for (const asking of sellingPointsOf(thought, language).map((id) => askTopic(id, language))) {
        if (!found.has(asking.question)) found.set(asking.question, toDraft(asking, [thought]));
      }
    }
  }
  for (const { question } of drafts) found.delete(question);
  return [...found.values()];
}
