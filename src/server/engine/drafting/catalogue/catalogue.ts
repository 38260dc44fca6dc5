import { ACCOUNTS } from './accounts.ts';
import type { CommonQuestion } from './entry.ts';
import { MONEY_MATTERS } from './money.ts';
import { ORDERS } from './orders.ts';
import { VISITS } from './visits.ts';

/** The questions that customers ask most businesses, in English. The first that fits a sentence wins. */
export const CATALOGUE: CommonQuestion[] = [...ORDERS, ...VISITS, ...MONEY_MATTERS, ...ACCOUNTS];

/** The common question that a folded sentence answers. */
export function commonQuestionFor(sentence: string): CommonQuestion | undefined {
  return CATALOGUE.find(({ about, tells }) => about.test(sentence) && tells.test(sentence));
}
