import type { Passage } from '../../reading/passages.ts';
import { splitSentences } from '../../text/sentences.ts';
import { fold } from '../../text/words.ts';
import { ENGLISH_SENTENCES } from '../built-in/english/sentences.ts';
import { CATALOGUE } from './catalogue.ts';
import { type Trade, words } from './entry.ts';

const SIGNS: Record<Trade, RegExp> = {
  shop: words(
    /ship|shipping|delivery|postage|parcels?|basket|cart|checkout|your order|orders|in stock|couriers?|returns/,
  ),
  software: words(
    /software|apps?|subscriptions?|log ?in|dashboard|api|browsers?|uptime|servers|trial|upgrade/,
  ),
  appointments: words(
    /appointments?|patients?|clinic|salon|studio|classes|lessons|treatments?|therapists?|instructors?|membership/,
  ),
  food: words(/restaurant|cafe|kitchen|dishes|dinner|lunch|brunch|tables|take-?away|chef|terrace/),
  lodging: words(/hotel|rooms|guests|check-in|nights?|breakfast|reception|your stay|cottages?/),
  'call-outs': words(
    /call-?outs?|engineers|technicians|plumb\w+|electricians?|labou?r|estimates?|quotes?|parts|installation/,
  ),
};
/** One or two such words occur in any business's cards. */
const MIN_SIGNS = 3;
const MAX_QUOTE_CHARS = 300;
const SUGGESTED_CUES = ENGLISH_SENTENCES.filter((rule) =>
  CATALOGUE.some(({ question, suggestTo }) => suggestTo && question === rule.question),
);

/** What some cards show of a business. Plain data, so that it can come from a worker. */
export interface Survey {
  /** Each telling word once, with a sentence that has it. */
  signs: { trade: Trade; word: string; quote: string }[];
  /** The common questions that the text may well answer. */
  touched: string[];
}

export function surveyPassages(title: string, passages: Passage[]): Survey {
  const signs = new Map<string, Survey['signs'][number]>();
  const touched = new Set<string>();
  for (const { headings, text } of passages) {
    const folded = fold([title, ...headings, text].join(' ')).replaceAll('\n', ' ');
    for (const { question, about, tells, suggestTo } of CATALOGUE) {
      if (suggestTo && !touched.has(question) && about.test(folded) && tells.test(folded))
        touched.add(question);
    }
    for (const quote of splitSentences(text).filter(({ length }) => length <= MAX_QUOTE_CHARS)) {
      const sentence = fold(quote);
      // Such a sentence may have gone into the answer to its heading, with no question of its own.
      for (const { cue, question } of SUGGESTED_CUES) if (cue.test(sentence)) touched.add(question);
      for (const [trade, sign] of Object.entries(SIGNS) as [Trade, RegExp][]) {
        for (const [word] of sentence.matchAll(new RegExp(sign, 'g'))) {
          if (!signs.has(word)) signs.set(word, { trade, word, quote });
        }
      }
    }
  }
  return { signs: [...signs.values()], touched: [...touched] };
}

export interface Suggestion {
  question: string;
  /** The card and the sentence that show why the question fits. */
  cardId: string;
  quote: string;
}

/** The common questions of this kind of business that none of its cards touches on, the most universal first.
 * A topic that it has a question on counts as covered, since that answer is likely to say the rest. */
export function suggestQuestions(surveys: Map<string, Survey>, asked: string[]): Suggestion[] {
  const signs = [...surveys].flatMap(([cardId, survey]) => survey.signs.map((sign) => ({ ...sign, cardId })));
  const [main] = (Object.keys(SIGNS) as Trade[])
    .map((trade) => signs.filter((sign) => sign.trade === trade))
    .map((found) => ({ first: found[0], count: new Set(found.map(({ word }) => word)).size }))
    .sort((a, b) => b.count - a.count);
  if (!main?.first || main.count < MIN_SIGNS) return [];
  const { trade, cardId, quote } = main.first;
  const touched = new Set([...surveys.values()].flatMap((survey) => survey.touched));
  const covered = fold(asked.join('\n'));
  return CATALOGUE.filter(
    ({ question, about, suggestTo }) =>
      suggestTo?.includes(trade) && !touched.has(question) && !about.test(covered),
  )
    .sort((a, b) => (b.suggestTo?.length ?? 0) - (a.suggestTo?.length ?? 0))
    .map(({ question }) => ({ question, cardId, quote }));
}
