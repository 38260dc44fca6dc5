import { areRivals } from '../duplicates/contrast.ts';
import { type Statement, withoutFacts } from '../facts/statements.ts';
import { termSet } from '../text/term-sets.ts';
import type { Fact } from '../text/values/fact.ts';
import { foldInPlace } from '../text/values/patterns.ts';

// What most help pages are about, under the different names that a card and a customer give it.
const TOPICS = [
  /\breturn|refund|money[ -]back|(?:send|ship|bring|give)\b.{1,20}\bback|change my mind|ruckgabe|zuruck(?:geb|send|schick)|rucksend|widerruf|erstatt|retour|rembours|devol|reembols|退[货款貨]|返[品金]/,
  /\bship|deliver|postage|arriv|dispatch|versand|liefer|livr(?:aison|ons|e)|envio|entrega|配送|送料|运费|发货/,
  /\btrial|\btry\b|testphase|testen|essai|prueba|试用/,
  /warrant(?:y|ies)|garantie|gewahrleistung|garantia|保[修証]/,
  /cancel|notice period|kundig|resili|annul|解約|取消/,
  /\bopen(?:s|ing)?\b|\bclos(?:es?|ed|ing)\b|offnung|geoffnet|horaire|ouvert|horario|营业|営業時間/,
  /\brepl(?:y|ies)|respon[ds]|\banswer|get back to|hear back|antwort|repon[ds]/,
  /\bdelet|\beras|retain|retention|purge|losch|supprim/,
  /gift (?:card|certificate)|voucher|gutschein/,
];
const GENERIC = termSet(
  'within take takes cost costs price long much many time day days business usually get make need offer ' +
    'yes please free policy order orders item items customer customers available full just work ' +
    'change use give happen account service innerhalb lange kostet kosten dauert viel ja',
);
/** In "return it within 30 days of delivery", delivery only starts the clock. */
const STARTS_THE_CLOCK =
  /^ (?:of|from|after|before|following|nach|ab|vor|apres|suivant|desde)(?: [\p{L}']+){1,4}/u;

/** A text without stops is one endless sentence, and words further off than this say nothing about a fact. */
const REACH_CHARS = 500;

/** The closeness in meaning from which two texts that share no telling word are about the same subject. */
export const SAME_SUBJECT = 0.43;

export interface Mention {
  statement: Statement;
  fact: Fact;
}

function aboutText({ statement, fact }: Mention): string {
  const [from, to] = [Math.max(0, fact.start - REACH_CHARS), fact.end + REACH_CHARS];
  const clock = STARTS_THE_CLOCK.exec(foldInPlace(statement.text.slice(fact.end, to)))?.[0] ?? '';
  const facts = statement.facts
    .filter(({ start, end }) => start >= from && end <= to)
    .map((other) => ({
      ...other,
      start: other.start - from,
      end: other.end - from + (other === fact ? clock.length : 0),
    }));
  return withoutFacts({ text: statement.text.slice(from, to), facts });
}

function topicsOf(text: string): RegExp[] {
  const folded = foldInPlace(text);
  return TOPICS.filter((topic) => topic.test(folded));
}

function subjectTerms(text: string): string[] {
  return [...termSet(text)].filter((term) => !GENERIC.has(term));
}

/** Compounds count too: "Versand" is in "Versandkosten". */
function shareIn(terms: string[], others: string[]): number {
  const isAkin = (a: string, b: string): boolean =>
    a === b || (Math.min(a.length, b.length) > 4 && (a.includes(b) || b.includes(a)));
  return terms.filter((term) => others.some((other) => isAkin(term, other))).length / (terms.length || 1);
}

export interface Subjects {
  faq: string;
  card: string;
}

/** What an FAQ and a card each say around a fact. A heading over several subjects names none of them. */
export function subjectsOf(question: string, said: Mention, title: string, stated: Mention): Subjects {
  const label = stated.statement.heading || title;
  const sentence = aboutText(stated);
  const isVague = topicsOf(label).length > 1 && subjectTerms(sentence).length > 0;
  return { faq: `${question}\n${aboutText(said)}`, card: isVague ? sentence : `${label}\n${sentence}` };
}

/** Undefined where the words leave it open. */
export function isSameSubject({ faq, card }: Subjects): boolean | undefined {
  if (areRivals(faq, card)) return false;
  const [asked, stated] = [topicsOf(faq), topicsOf(card)];
  if (asked.length > 0 && stated.length > 0) return asked.some((topic) => stated.includes(topic));
  const [faqParts, cardParts] = [faq, card].map((text) => text.split('\n').map(subjectTerms)) as [
    string[][],
    string[][],
  ];
  const shares = [
    ...faqParts.map((terms) => shareIn(terms, cardParts.flat())),
    shareIn(cardParts.at(-1) ?? [], faqParts.flat()),
  ];
  return Math.max(...shares) >= 0.5 || undefined;
}
