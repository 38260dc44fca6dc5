import { remembered } from '../../remembered.ts';
import { findValues } from '../../text/values/kinds.ts';
import { bareHeading, capitalise } from '../../text/wording.ts';
import { fold } from '../../text/words.ts';
import type { Phrasebook } from '../phrasebook.ts';
import { isAlsoVerb, isMass, isNounPhrase, isPlural, isProperNoun } from './english.ts';
import type { Subject } from './part.ts';

/** What is known of a card while it is outlined. */
export interface Context {
  book: Phrasebook;
  text: Prose;
}

/** A card's running text, which shows how it writes a word in the middle of a sentence. */
interface Prose {
  prose: string;
}

const MOST_NAME_WORDS = 7;
const SEPARATOR = /\s+[|–—·•-]\s+/;
/** English nouns for one item of an offer, which need an article. */
const COUNTED =
  /\b(?:package|plan|course|class|program(?:me)?|session|consultation|room|suite|tour|menu|workshop|card|pass|app|department|unit|policy|process|fee|guarantee|agreement|club|camp|scheme|account|box|kit|shop|store|service|period|subscription)$/i;

const AGENT =
  /\b(?:\w+ician|\w+ist(?<!list)|planner|writer|designer|contractor|provider|company|professor|coordinator|partner|attorney|lawyer|plumber|expert|leader)$/i;

const usageIn = remembered(({ prose }: Prose) => ({
  folded: fold(prose),
  written: new Set(prose.replace(/\S*(?:@|\.\p{L})\S*/gu, '').match(/[\p{L}\d]+/gu)),
  capitalInside: new Set(prose.match(/(?<=\p{Ll},? (?:\p{Lu}\S{0,30} )?)\p{Lu}[\p{L}\d]*/gu)),
}));

/** Whether the card's sentences always give the word a capital. */
function isName(word: string, { text }: Context): boolean {
  const { written, capitalInside } = usageIn(text);
  return (
    /^\p{Lu}/u.test(word) &&
    !written.has(word.toLowerCase()) &&
    (capitalInside.has(word) || isProperNoun(word))
  );
}

/** Headings are often in Title Case, which only a name keeps inside a question. */
export function inSentenceCase(name: string, context: Context): string {
  const isShouted = name === name.toUpperCase() && name.length > 5;
  const isTitle = /^\p{Lu}\S* .*\p{Lu}/u.test(name) && !isShouted;
  const { prose } = context.text;
  const at = prose.indexOf(` ${name}`);
  if (
    isTitle &&
    /\p{Ll},?$/u.test(prose.slice(Math.max(0, at - 2), Math.max(0, at))) &&
    !prose.includes(name.toLowerCase())
  )
    return name;
  // Labels and links write common words with a capital too, so a title's words need a second witness.
  const keeps = (word: string, at: number): boolean =>
    isName(word, context) && (!isTitle || isProperNoun(word) || (at === 0 && !name.includes(' and ')));
  let before = '';
  return name.replace(/\p{L}[\p{L}\d]*/gu, (word, at: number) => {
    // The second half of "San Jose".
    const goesOn = /^\p{Lu}/u.test(before) && isName(word, context) && prose.includes(`${before} ${word}`);
    const isKept = (!isShouted && /.[\p{Lu}\d]|^\p{Lu}$/u.test(word)) || goesOn || keeps(word, at);
    before = isKept ? word : word.toLowerCase();
    return before;
  });
}

/** English pages tell search engines their town in every heading. */
function withoutPlace(heading: string, context: Context): string {
  const words = heading.split(' ');
  const isPlace = (word = ''): boolean =>
    /^[A-Z]{2}$|^(?:&|and)$/.test(word) || isName(word.replace(/,$/, ''), context);
  const state = words.findIndex((word, at) => /^[A-Z]{2}$/.test(word) && words[at - 1]?.endsWith(','));
  const link = words.findLastIndex((word) => /^(?:in|near)$/i.test(word));
  if (
    link > 0 &&
    (state === words.length - 1 || words.slice(link + 1).every(isPlace) || isPlace(words.at(-1)))
  )
    return words.slice(0, link).join(' ');
  if (state < 0) return heading;
  const town =
    state <= 3 && state < words.length - 1
      ? 0
      : words.findLastIndex((word, at) => at < state - 1 && !isPlace(word)) + 1;
  return [...words.slice(0, town), ...words.slice(state + 1)].join(' ');
}

function englishPhrase(name: string, article: string, context: Context): string {
  const words = inSentenceCase(name, context);
  if (/^your$/i.test(article)) return `my ${words}`;
  if (/^(?:our|my)$/i.test(article)) return `your ${words}`;
  const head = name.split(/ (?:for|of|with|in|\+) |[:(]/i)[0]?.trim() ?? '';
  const isOne = COUNTED.test(head) && !isPlural(head.split(' ').at(-1) ?? '');
  return article || isOne ? `the ${words}` : words;
}

/** A heading drops the article that a question needs. The card's own sentences show best whether it does. */
function isCounted(phrase: string, head: string, { book, text }: Context): boolean {
  const last = fold(head).replace(/\W/g, '');
  if (/^(?:the|your|my) |^\p{Lu}(?!.* \p{Ll})|, | (?:and|&|or) /u.test(phrase)) return false;
  if (!last || isPlural(head) || isMass(head) || book.isOnly('wares', head)) return false;
  const { folded } = usageIn(text);
  const usedAfter = (words: string): boolean =>
    new RegExp(`(?:${words})${last}(?:[,.;!)]| (?:is|was|will|can|of|for|to|in|on|at|and|or)\\b)`).test(
      folded,
    );
  const isBare = usedAfter('(?:^|[.\\n] ?|\\b(?:of|for|with|offer|provide) )');
  const hasArticle = usedAfter('\\b(?:an?|the|our|each) (?:[\\w-]+ )?');
  return !isBare && (hasArticle || isAlsoVerb(head) || /['’]s /.test(phrase));
}

/** The thing that a heading names, without its self-praise. A slogan, a call or a vague word names none. */
export function subjectOf(heading: string, context: Context): Subject | undefined {
  const { book } = context;
  if (!book.language || /[!?…"“]|\.$/.test(heading) || SEPARATOR.test(heading)) return undefined;
  const [, main = '', aside = ''] =
    /^(.*?)( \([^()]*\))?$/.exec(
      book.language === 'en' ? withoutPlace(bareHeading(heading), context) : bareHeading(heading),
    ) ?? [];
  const words = main.replace(/^l['’]/i, 'le ').split(' ');
  let article = '';
  while (words.length > 1 && (book.isOnly('articles', words[0] ?? '') || words[0] === 'Your'))
    article = words.shift() ?? '';
  // "Un pain qui…" and "A new way…" start slogans.
  if (/^(?:an?|eine?|une?|una|uma?)$/i.test(article) && !(book.language === 'pt' && /^a$/i.test(article)))
    return undefined;
  while (words.length > 2 && book.isOnly('praise', words[0] ?? '')) words.shift();
  // "Course information" is about the course.
  if (
    book.language === 'en' &&
    words.length > 1 &&
    /^(?:info|information|details|overview)$/i.test(words.at(-1) ?? '')
  )
    words.pop();
  const name = words.join(' ').replace(/^([^,]+), (?=& |and )/, '$1 ');

  if (
    words.length > MOST_NAME_WORDS ||
    !/\p{L}{3}/u.test(name) ||
    /\. |, .*, (?!and |& )|\bFAQs?\b|^\d+\S*\+|^\p{Ll}/u.test(name === main ? name : '')
  )
    return undefined;
  if (book.has('speaking', name) || book.has('praise', name) || book.isOnly('vague', name)) return undefined;
  const head =
    book.language === 'en'
      ? name
          .split(/ (?:for|of|with|in|through) /i)[0]
          ?.split(' ')
          .at(-1)
      : words[0];
  if (book.isOnly('virtues', head ?? '') || book.opens('invites', name)) return undefined;
  if (
    /\p{Extended_Pictographic}|^\d+[.:/]\d| (?:an?) \p{L}+$|^(?:für|pour|para|mit|avec|con|com|von|bei|im|en|em|de) /iu.test(
      name,
    )
  )
    return undefined;
  if (findValues(name).some(({ kind }) => kind !== 'duration')) return undefined;
  if (book.language !== 'en') return { name: capitalise(name) + aside, phrase: name + aside };

  // "Do you offer electrician?" A person's trade names the business, not a thing.
  if (AGENT.test(name) && !isPlural(head ?? '')) return undefined;
  const { folded } = usageIn(context.text);
  const isUsedAsNoun = ['the', 'our', 'your', 'a', 'of', 'for', 'with'].some((word) =>
    folded.includes(` ${word} ${fold(name)}`),
  );
  if (!isNounPhrase(name, isUsedAsNoun || /^(?:the|our)$/i.test(article))) return undefined;
  const phrase = englishPhrase(name, article, context);
  return {
    name: capitalise(name) + aside,
    phrase: phrase + aside,
    ...(isCounted(phrase, head ?? '', context) && { isCounted: true }),
  };
}

/** A page's title has the site's name or a slogan beside its subject. */
export function titleParts(title: string): string[] {
  return title
    .split(new RegExp(`${SEPARATOR.source}|: `))
    .map((part) => part.replace(/^(?:Get|Find|Book|Buy|Order|Shop|Hire) (?=\S+ \S)/, ''));
}

/** What a sentence such as "Gift vouchers are valid for a year" is about. */
export function subjectOfSentence(sentence: string, context: Context): Subject | undefined {
  const words = sentence.split(' ', 7);
  const verb = words.findIndex(
    (word) => word === 'é' || (/^\p{Ll}+$/u.test(word) && context.book.isOnly('is', word)),
  );
  const start = words
    .slice(0, Math.max(0, verb))
    .join(' ')
    .replace(/^All | all$/g, '');
  if (!start || /[,:]/.test(start) || context.book.opens('leansBack', start)) return undefined;
  // Elsewhere a sentence may open with an adverb or an object, and only an article shows a noun.
  const isNoun =
    context.book.language === 'en'
      ? !/^(?:There|Each|Any|Some|Most|Many)| \p{Lu}\p{Ll}/u.test(start)
      : context.book.opens('articles', start);
  return isNoun ? subjectOf(start, context) : undefined;
}
