import { z } from 'zod';
import { WriterError } from '../writer.ts';

const faqSchema = z.object({ question: z.string(), answer: z.string().nullish() });
const MAX_CANDIDATES = 50;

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

/** The JSON objects and lists in a text, outermost only. */
export function* jsonValuesIn(text: string): Generator<object> {
  const opening = /\{\s*"|\[\s*(?:[{["\]]|[\w.-]+\s*,)/g;
  for (let tries = 0; tries < MAX_CANDIDATES; tries++) {
    const start = opening.exec(text)?.index;
    const end = start === undefined ? undefined : closingOf(text, start);
    // What lies inside an unclosed value is part of a reply that was cut off.
    if (end === undefined) return;
    opening.lastIndex = end;
    const value = parseLeniently(text.slice(start, end));
    if (value) yield value;
  }
}

const STRING = /"(?:[^"\\]|\\.)*"/gs;
const STRING_OR_BRACKET = new RegExp(`${STRING.source}|[[\\]{}]`, 'gs');
const STRING_OR_TRAILING_COMMA = new RegExp(`${STRING.source}|,(?=\\s*[\\]}])`, 'gs');

function closingOf(text: string, start: number): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(STRING_OR_BRACKET)) {
    if (token === '{' || token === '[') depth++;
    else if ((token === '}' || token === ']') && --depth === 0) return start + index + 1;
  }
  return undefined;
}

/** Forgives the two slips that small models make most: trailing commas, and raw line breaks in strings. */
function parseLeniently(json: string): object | undefined {
  const repaired = json.replace(STRING_OR_TRAILING_COMMA, (token) =>
    token === ',' ? '' : token.replaceAll('\n', '\\n').replace(/[\r\t]/g, ' '),
  );
  try {
    return JSON.parse(repaired);
  } catch {
    return undefined;
  }
}
