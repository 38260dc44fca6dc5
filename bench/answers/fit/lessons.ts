import {
  type Entry,
  faqEntry,
  type NewEntry,
  passageEntry,
} from '../../../src/server/engine/ranking/entry.ts';
import { splitCards } from '../../../src/server/engine/ranking/parts.ts';
import { loadPages } from '../../drafting/pages.ts';
import { holdsFact } from '../replies.ts';
import { toNewFaq } from '../server.ts';
import { halfOf, type QuestionSet } from '../sets.ts';
import { readDrafted } from '../websites.ts';

export interface Exercise {
  text: string;
  answerable: boolean;
  isRight(entry: Entry, excerpt: string): boolean;
  /** Leaves entries out, to ask a question without its answer. */
  allows?(entry: Entry): boolean;
}

/** One site's content, and labelled questions to it. */
export interface Lesson {
  /** Lessons of one group are reported together. */
  group: string;
  /** Lessons of one name are kept together in cross-validation. Without one, each question goes its own way. */
  name?: string;
  /** What a missed answer costs here, where a wrong one costs 1. */
  boldness?: number;
  entries(): NewEntry[];
  exercises: Exercise[];
}

/** No large set may outweigh the rest. */
const MOST_QUESTIONS = 320;

function toLesson({ faqs, queries }: QuestionSet): Pick<Lesson, 'entries' | 'exercises'> {
  const hasUnanswerable = queries.some(({ relevant }) => relevant.length === 0);
  const step = Math.ceil(queries.length / MOST_QUESTIONS);
  return {
    entries: () => faqs.map((faq, id) => faqEntry({ ...toNewFaq(faq), id, tags: [], stale: false })),
    exercises: queries
      .filter((_, at) => at % step === step - 1)
      .flatMap(({ query: text, relevant }, at): Exercise[] => {
        const isRight = ({ source }: Entry): boolean =>
          source.kind === 'faq' && relevant.includes(faqs[source.id]?.id ?? '');
        const withoutAnswer = { text, answerable: false, isRight, allows: (entry: Entry) => !isRight(entry) };
        return [
          { text, answerable: relevant.length > 0, isRight },
          ...(hasUnanswerable || at % 2 === 0 ? [] : [withoutAnswer]),
        ];
      }),
  };
}

export function fromTypedPage(set: QuestionSet): Lesson {
  return {
    ...toLesson(set),
    name: set.name,
    group: /^[a-z]{2}-/.test(set.name) ? 'typed, not English' : 'typed',
  };
}

/** Only the working half of its questions. */
export function fromPublicSet(set: QuestionSet): Lesson {
  const queries = set.queries.filter(({ query }) => halfOf(query) === 'working');
  // An owner who has taken the trouble to add wordings expects their like to be answered.
  const isTaught = set.faqs.some(({ alternates }) => alternates.length >= 10);
  return { ...toLesson({ ...set, queries }), group: set.name, boldness: isTaught ? 4 : 1.8 };
}

/** The working half of the websites, each with its drafts published and without. `bench:drafting --out` wrote the file. */
export function fromWebsites(folder: string, file: string): Lesson[] {
  const made = readDrafted(file);
  return loadPages(folder, 'working').flatMap(({ name, questions, unanswered }): Lesson[] => {
    const { cards = [], drafts = [] } = made.find(({ page }) => page === name) ?? {};
    const passages = (): NewEntry[] =>
      cards.flatMap(({ title, detail }, id) => {
        const [passages = []] = splitCards([detail]);
        return passages.map((part) =>
          passageEntry({ id: String(id), title, url: null, useInChat: true, passages }, part),
        );
      });
    const faqs = (): NewEntry[] =>
      drafts.map((draft, id) => faqEntry({ ...draft, id, tags: [], stale: false }));
    const exercises = [
      ...questions.map(
        ({ ask, fact }): Exercise => ({
          text: ask,
          answerable: true,
          isRight: (_, excerpt) => holdsFact(excerpt, fact),
        }),
      ),
      ...unanswered.map((text) => ({ text, answerable: false, isRight: () => false })),
    ];
    return [
      { group: 'websites', name, exercises, entries: () => [...faqs(), ...passages()] },
      { group: 'websites, cards only', name, exercises, entries: passages },
    ];
  });
}
