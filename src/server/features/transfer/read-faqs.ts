import { escapeHtml } from '../../../contract/escape-html.ts';
import { faqLink } from '../../../contract/faq-links.ts';
import { type NewFaq, newFaq } from '../../../contract/faqs.ts';
import { storable } from '../../../contract/fields.ts';
import { toKeywords } from '../../../contract/keywords.ts';
import { formatBytes, formatCount, LIMITS } from '../../../contract/limits.ts';
import type { Section } from '../../../contract/sections.ts';
import type { ColumnChoice, SheetLayout } from '../../../contract/transfer.ts';
import { findFaqs } from '../../engine/reading/faqs/find-faqs.ts';
import { type FoundFaq, questionKey, quoted } from '../../engine/reading/faqs/found.ts';
import { unreadable } from '../../engine/reading/refusals.ts';
import type { Source } from '../../engine/reading/source.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { foreignImages, isBlank, sanitize } from '../../platform/html/sanitize.ts';

export interface ReadFaqs {
  faqs: NewFaq[];
  warnings: string[];
  sheet?: SheetLayout;
}

const MAX_WARNINGS = 200;

/** Sanitises, but keeps outside images in place: they are copied in when the FAQ is saved. */
function cleanAnswer(html: string): string | null {
  const images = /<img/i.test(html) ? foreignImages(html) : [];
  const clean = sanitize(html, new Map(images.map((image, index) => [image, `/outside-image/${index}`])));
  const restore = (_: string, index: string): string =>
    `<img src="${escapeHtml(images[Number(index)] ?? '')}"`;
  return isBlank(clean) ? null : storable(clean.replace(/<img src="\/outside-image\/(\d+)"/g, restore));
}

/** The FAQ as the API takes it, or why the API would refuse it. */
function check({ question, answer, more }: FoundFaq): NewFaq | string {
  if (!question.trim()) return 'it has no question.';
  // With its old address, the FAQ would count as a copy and lose its slug.
  const { data, error } = newFaq.safeParse({ tags: [], ...more, question, url: undefined });
  if (!data) return error.issues[0]?.message.replace(/^./, (first) => first.toLowerCase()) ?? '';
  const clean = cleanAnswer(answer);
  const size = Buffer.byteLength(clean?.replace(/src="data:[^"]*/g, '') ?? '');
  return size > LIMITS.answerBytes
    ? `an answer can have at most ${formatBytes(LIMITS.answerBytes)}.`
    : { ...data, answer: clean };
}

/** An export links from one FAQ to another by its address, which would lead back to the site that it came from. */
function linkWithinFile(found: FoundFaq[]): FoundFaq[] {
  const ids = new Map(found.map(({ more }) => [more?.url, more?.id]));
  return found.map((entry) => ({
    ...entry,
    answer: entry.answer.replace(/<a href="([^"]*)"/g, (link, href: string) => {
      const [address = '', heading] = href.split(/(?<!^)#/);
      const id = ids.get(address);
      return typeof id === 'number' ? `<a href="${faqLink(id, heading)}"` : link;
    }),
  }));
}

function nameOf({ place, question }: FoundFaq): string {
  if (!place) return quoted(question);
  return question.trim() ? `${place} (${quoted(question)})` : place;
}

/** A category that is too long for a keyword is no reason to lose its FAQ. */
function withKeywordsFitted(entry: FoundFaq, warnings: string[]): FoundFaq {
  const { keywordChars, keywordsPerFaq } = LIMITS;
  const given = toKeywords(Array.isArray(entry.more?.tags) ? entry.more.tags : []);
  const tags = given.slice(0, keywordsPerFaq).map((keyword) => storable(keyword.slice(0, keywordChars)));
  if (tags.join() === given.join()) return entry;
  warnings.push(
    `${nameOf(entry)} has its keywords shortened: an FAQ can have ${keywordsPerFaq}, of ${keywordChars} characters each.`,
  );
  return { ...entry, more: { ...entry.more, tags } };
}

/** The flag keeps a draft out of "Publish all". Askwell's own JSON says itself which flags an FAQ has. */
function withDraftFlagged(entry: FoundFaq): FoundFaq {
  const { more, withheld } = entry;
  if (more?.status !== 'draft' || more.flags) return entry;
  const why = withheld ? `It is a draft because ${withheld}.` : 'Its file marks it as not published.';
  const text = `${why} Once published here, all your visitors can read it.`;
  return { ...entry, more: { ...more, flags: [{ kind: 'withheld', text }] } };
}

/** The FAQs in a file or page, each ready to be saved, and a warning for whatever could not be used. */
export async function readFaqs(
  source: Source,
  choice: ColumnChoice = {},
  sections: Section[] = [],
): Promise<ReadFaqs> {
  const { found, warnings, sheet } = await findFaqs(source, choice, sections);
  if (found.length === 0 && warnings.length === 0) {
    if (sheet) throw unreadable('This sheet has no rows below its header.');
    throw unreadable(
      'No questions with answers were found. Askwell looks for question headings, accordions, lines that start with Q: and A:, and columns or fields named Question and Answer.',
    );
  }
  if (found.length > LIMITS.faqsPerSite) {
    throw new AppError(
      'past_limit',
      `This holds ${formatCount(found.length)} FAQs, and a page can have at most ${formatCount(LIMITS.faqsPerSite)}.`,
    );
  }

  const faqs = new Map<string, NewFaq>();
  for (const entry of linkWithinFile(found)) {
    const status = entry.more?.status ?? 'draft';
    if (status !== 'draft' && status !== 'published') {
      warnings.push(
        `${nameOf(entry)} has the unknown status ${quoted(String(status))}, so it becomes a draft.`,
      );
      entry.more = { ...entry.more, status: 'draft' };
    }
    if (entry.withheld) warnings.push(`${nameOf(entry)} becomes a draft, because ${entry.withheld}.`);
    const faq = check(withDraftFlagged(withKeywordsFitted(entry, warnings)));
    if (typeof faq === 'string') {
      warnings.push(`${nameOf(entry)} was left out: ${faq}`);
      continue;
    }
    const key = `${questionKey(faq.question)}\n${faq.answer}`;
    if (!faqs.has(key)) {
      faqs.set(key, faq);
      if (!faq.answer)
        warnings.push(`${nameOf(entry)} has no answer. Visitors will not see it until it has one.`);
    } else if (entry.place) warnings.push(`${nameOf(entry)} was left out: it repeats an earlier one.`);
  }
  return { faqs: [...faqs.values()], warnings, sheet };
}

function alreadyThere(faqs: NewFaq[]): string[] {
  if (faqs.length === 0) return [];
  const names = faqs
    .slice(0, 3)
    .map(({ question }) => quoted(question))
    .join(', ');
  const count = faqs.length === 1 ? '1 question is' : `${formatCount(faqs.length)} questions are`;
  return [
    `${count} already on your page and will not be added again: ${names}${faqs.length > 3 ? ' and more' : ''}.`,
  ];
}

/** Leaves out the questions that the page has, so that importing twice doubles nothing. */
export async function readNewFaqs(
  source: Source,
  choice: ColumnChoice,
  questions: string[],
  sections: Section[],
): Promise<ReadFaqs> {
  const { faqs, warnings, sheet } = await readFaqs(source, choice, sections);
  const present = new Set(questions.map(questionKey));
  const isPresent = ({ question }: NewFaq): boolean => present.has(questionKey(question));
  const unlisted = warnings.length - MAX_WARNINGS;
  return {
    faqs: faqs.filter((faq) => !isPresent(faq)),
    warnings: [
      ...alreadyThere(faqs.filter(isPresent)),
      ...warnings.slice(0, MAX_WARNINGS),
      ...(unlisted > 0 ? [`There are ${formatCount(unlisted)} more notes like these.`] : []),
    ],
    sheet,
  };
}
