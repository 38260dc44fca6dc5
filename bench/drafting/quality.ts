import { createHash } from 'node:crypto';
import { htmlToText } from '../../src/server/engine/reading/plain-text.ts';
import type { Account } from './account.ts';
import type { BusinessPage } from './pages.ts';

export interface Outcome extends Omit<Account, 'owner'> {
  page: BusinessPage;
}

const MOST_WORDS = 150;

function flat(html: string | null | undefined): string {
  return htmlToText(html ?? '').replaceAll('\n', ' ');
}

/** Each of the page's questions, and where its fact has arrived. Only a draft's answer counts, not its question. */
function traceFacts({
  page,
  cards,
  drafts,
}: Outcome): { ask: string; fact: string; inCard: boolean; inDraft: boolean }[] {
  const texts = cards.map(({ detail }) => flat(detail));
  const answers = drafts
    .map(({ answer }) => flat(answer))
    .filter((text) => text.split(' ').length < MOST_WORDS);
  return page.questions.map(({ ask, fact }) => ({
    ask,
    fact: fact.source,
    inCard: texts.some((text) => fact.test(text)),
    inDraft: answers.some((text) => fact.test(text)),
  }));
}

export function summarise(outcomes: Outcome[], cardsOnly: boolean): Record<string, string | number> {
  const facts = outcomes.flatMap(traceFacts);
  const share = (place: 'inCard' | 'inDraft'): number =>
    Number((facts.filter((fact) => fact[place]).length / facts.length).toFixed(3));
  return {
    pages: outcomes.length,
    facts: facts.length,
    'fact is in a card': share('inCard'),
    ...(!cardsOnly && {
      [`in a draft of under ${MOST_WORDS} words`]: share('inDraft'),
      'pages with no draft': outcomes.filter(({ drafts }) => drafts.length === 0).length,
      drafts: outcomes.flatMap(({ drafts }) => drafts).length,
    }),
  };
}

export function toRecord(outcome: Outcome): object {
  const { page, error, cards, drafts } = outcome;
  return {
    page: page.name,
    error,
    cards: cards.map(({ title, detail }) => ({ title, detail })),
    drafts: drafts.map(({ question, answer, alternates }) => ({ question, answer, alternates })),
    facts: traceFacts(outcome),
  };
}

/** The same seed draws the same drafts. */
export function drawDrafts(outcomes: Outcome[], count: number, seed: string): string[] {
  const lot = (text: string): string =>
    createHash('sha256')
      .update(seed + text)
      .digest('hex');
  return outcomes
    .flatMap(({ page, drafts }) =>
      drafts.map(({ question, answer }) => `[${page.name}] ${question}\n${htmlToText(answer ?? '')}`),
    )
    .sort((a, b) => lot(a).localeCompare(lot(b)))
    .slice(0, count);
}
