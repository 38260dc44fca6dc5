import { FAQ_ID_RANGE } from '../../../../contract/faqs.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { parseJson } from '../json.ts';
import { nestedTooDeeply } from '../refusals.ts';
import { holdsQuestion } from './columns.ts';
import { FIELDS, type Field, findField, toTags } from './fields.ts';
import { type Findings, type FoundFaq, quoted, toAnswer } from './found.ts';
import type { SiteSections } from './site-sections.ts';
import { type Standing, standingReader } from './status.ts';

type Entry = Record<string, unknown>;
type Keys = Partial<Record<Field, string>>;

const FILING = ['section', 'category'] as const;

/** How to read the objects that have the same keys. */
interface Shape {
  keys: Keys;
  readStanding: ReturnType<typeof standingReader>;
}

function isEntry(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Programs wrap a text in a list or an object, as schema.org does with `acceptedAnswer`. */
export function textIn(value: unknown): string {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  const inner = isEntry(first)
    ? (first.text ?? first.html ?? first.rendered ?? first.name ?? first['@value'])
    : first;
  return typeof inner === 'object' ? '' : String(inner ?? '');
}

function textsIn(value: unknown, split: (text: string) => string[]): string[] {
  return Array.isArray(value) ? value.map(textIn) : split(textIn(value));
}

/** Visits every object. Where `visit` gives true, what lies inside that object is not visited. */
export function walkJson(
  value: unknown,
  visit: (entry: Entry, inList: boolean) => boolean,
  depth = 0,
  inList = false,
): void {
  if (depth > LIMITS.htmlDepth) throw nestedTooDeeply();
  if (typeof value !== 'object' || value === null || (isEntry(value) && visit(value, inList))) return;
  for (const inner of Object.values(value)) walkJson(inner, visit, depth + 1, Array.isArray(value));
}

/** Whether it is from Askwell's own export. Other programs have fields of the same names, with other things in them. */
function isOurs({ id, revision }: Entry): boolean {
  return typeof id === 'number' && id >= FAQ_ID_RANGE.min && id <= FAQ_ID_RANGE.max && revision !== undefined;
}

/** In Askwell's own export only the FAQs count: a section, with its name and description, would pass for one. */
function withoutSections(file: unknown): unknown {
  const faqs = isEntry(file) ? file.faqs : undefined;
  return Array.isArray(faqs) &&
    isEntry(file) &&
    'sections' in file &&
    faqs.every((faq) => isEntry(faq) && isOurs(faq))
    ? faqs
    : file;
}

function standingOf(entry: Entry, { readStanding }: Shape): Standing {
  const values = Object.values(entry);
  return readStanding((index) => textIn(values[index]));
}

/** `around` is the standing of a category that keeps all its entries from visitors. */
function toFound(entry: Entry, shape: Shape, place: string, around: Standing | undefined): FoundFaq {
  const { keys } = shape;
  const field = (name: Field): unknown => entry[keys[name] ?? ''];
  const { id, url, sources, flags, slug, sectionPath, publishAt, expiresAt, pinned, translations } = entry;
  const answer = field('answer');
  const { status, reason } = around ?? standingOf(entry, shape);
  return {
    place,
    withheld: reason,
    question: textIn(field('question')),
    answer: isOurs(entry) ? textIn(answer) : toAnswer(textsIn(answer, (text) => [text]).join('\n\n')),
    more: {
      tags: textsIn(field('tags'), toTags),
      status,
      alternates: textsIn(field('alternates'), (text) => text.split('\n')),
      ...(isOurs(entry) && {
        id,
        url,
        sources,
        flags,
        slug,
        sectionPath,
        publishAt,
        expiresAt,
        pinned,
        translations,
      }),
    },
  };
}

function isFaq(entry: Entry, keys: Keys, inList: boolean): boolean {
  const question = entry[keys.question ?? ''];
  if (/^q/i.test(keys.question ?? '') && typeof question === 'string') return true;
  // A category has a title and a description too, but also a list of entries.
  const isCategory = Object.entries(entry).some(
    ([name, value]) =>
      name !== keys.answer && name !== keys.tags && Array.isArray(value) && isEntry(value[0]),
  );
  const signs = [inList, keys.answer !== undefined, holdsQuestion(textIn(question))];
  return !isCategory && signs.filter(Boolean).length >= 2;
}

/** With `site`, an entry goes into the section that its category names, if the site has that. */
export function faqsFromJson(text: string, site?: SiteSections): Findings {
  const found: FoundFaq[] = [];
  const known = new Map<string, Shape>();

  function shapeOf(names: string[]): Shape {
    const shape = known.get(names.join()) ?? {
      keys: Object.fromEntries(
        [...FIELDS, ...FILING].map((field) => [field, names[findField(names, field)[0] ?? -1]]),
      ),
      readStanding: standingReader(names),
    };
    known.set(names.join(), shape);
    return shape;
  }

  function visit(entry: Entry, inList: boolean, around?: Standing): boolean {
    const names = Object.keys(entry);
    if (names.every((name) => holdsQuestion(name) && typeof entry[name] === 'string')) {
      const standing = around && { withheld: around.reason, more: { status: around.status } };
      for (const question of names)
        found.push({ question, answer: toAnswer(textIn(entry[question])), ...standing });
      return true;
    }
    const shape = shapeOf(names);
    if (isFaq(entry, shape.keys, inList)) {
      const faq = toFound(entry, shape, `Entry ${found.length + 1}`, around);
      const path = FILING.map((field) => site?.find(textIn(entry[shape.keys[field] ?? '']))).find(Boolean);
      found.push(path ? { ...faq, more: { ...faq.more, sectionPath: path.map((name) => ({ name })) } } : faq);
      return true;
    }
    // The status of a wrapper without a name is that of an API's reply.
    const name = textIn(entry[shape.keys.question ?? shape.keys.tags ?? '']);
    if (around || !name || standingOf(entry, shape).status !== 'draft') return false;
    const standing = { status: 'draft', reason: `it lies in ${quoted(name)}, which is not public` };
    for (const inner of Object.values(entry))
      walkJson(inner, (each, isListed) => visit(each, isListed, standing));
    return true;
  }

  walkJson(withoutSections(parseJson(text)), visit);
  return { found, warnings: [] };
}
