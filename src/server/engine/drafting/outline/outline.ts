import { DETAILS } from '../../languages/details.ts';
import { LANGUAGES, type Language } from '../../languages/language.ts';
import { toBlocks } from '../../reading/blocks.ts';
import { htmlToText, textOf } from '../../reading/plain-text.ts';
import { parseHtml } from '../../reading/tree.ts';
import { detectLanguage } from '../../text/detect-language.ts';
import { phrasebookOf } from '../phrasebook.ts';
import { toBranches } from './branches.ts';
import { withoutContactLines } from './detail-parts.ts';
import { topicOfHeading } from './heading-topic.ts';
import { joinBranches } from './join-branches.ts';
import { isDetailsTitle, type Outline } from './part.ts';
import { type CardKind, toParts } from './parts.ts';
import { withTrueQuotes } from './quotes.ts';
import { toStatements } from './statements.ts';

export interface CardHtml {
  title: string;
  detail: string;
  url?: string | null;
}

const PROSE_CHARS = 20_000;

/** A price list or a timetable has too few words to tell, and then its title or labels do. */
function languageOf({ title }: CardHtml, text: string): Language | undefined {
  const isDetails = LANGUAGES.find((language) => DETAILS[language].labels.title === title);
  const detected = isDetails ?? detectLanguage(text);
  const lines = text.split('\n', 50);
  const isProse =
    lines.filter((line) => /\p{L}{2} \p{Ll}{2,} \p{Ll}{2}.*[.!]$/u.test(line)).length * 3 > lines.length;
  if (detected || /[^\p{Script=Latin}\P{L}]/u.test(text)) return detected;
  if (isProse) return detectLanguage(`${title}\n${text}`);
  const labels = [title, ...text.split(/[\n:]/, 20)];
  const votes = LANGUAGES.map(
    (language) => labels.filter((label) => topicOfHeading(label, phrasebookOf(language))).length,
  );
  return Math.max(...votes) > 0 ? LANGUAGES[votes.indexOf(Math.max(...votes))] : undefined;
}

function kindOf({ title, url }: CardHtml): CardKind {
  if (isDetailsTitle(title)) return 'details';
  return url && /^\/(?:[a-z]{2}\/?|index\.\w+|home\/?)?$/.test(new URL(url).pathname) ? 'home' : 'page';
}

/** Cuts a card into the parts that can each answer a question. It needs no model, and is too slow for the main thread. */
export function outlineCard(card: CardHtml): Outline {
  const text = htmlToText(card.detail);
  const book = phrasebookOf(languageOf(card, text));
  const paragraphs = toBlocks(parseHtml(card.detail)).filter(({ tag }) => !/^h\d$/.test(tag));
  const prose = textOf(paragraphs)
    .split('\n')
    .filter((line) => /[.!?:]/.test(line))
    .join('\n')
    .slice(0, PROSE_CHARS);
  const context = { book, text: { prose } };
  const parts = joinBranches(toParts(toBranches(card.title, card.detail, book), context, kindOf(card))).map(
    (part) => withoutContactLines(part, context),
  );
  return {
    parts: withTrueQuotes(parts, text),
    statements: withTrueQuotes(toStatements(parts, context), text),
  };
}
