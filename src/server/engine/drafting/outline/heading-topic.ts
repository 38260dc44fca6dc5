import { remembered } from '../../remembered.ts';
import { bareHeading, spacedWords } from '../../text/wording.ts';
import { stem } from '../../text/words.ts';
import { PHRASING, type Phrasebook } from '../phrasebook.ts';
import { commonQuestions } from '../questions/catalogue.ts';
import type { TopicId } from '../questions/topics.ts';

function gistOf(heading: string, book: Phrasebook): string {
  return spacedWords(bareHeading(heading))
    .filter((word) => !(['articles', 'vague'] as const).some((list) => book.isOnly(list, word)))
    .map(stem)
    .join(' ');
}

const topicsByGist = remembered((book: Phrasebook) => {
  const { language = 'en' } = book;
  const topics = new Map<string, TopicId>();
  // The most asked topic comes last, and so keeps a wording that two of them share.
  for (const { id, question, alternates } of commonQuestions(language).reverse()) {
    for (const wording of [question, ...alternates, ...(PHRASING[language].headings[id]?.split(', ') ?? [])])
      topics.set(gistOf(wording, book), id);
  }
  topics.delete('');
  return topics;
});

/** The topic of which a heading is one of the usual names. */
export function topicOfHeading(heading: string, book: Phrasebook): TopicId | undefined {
  if (!book.language || heading.length > 60) return undefined;
  const topics = topicsByGist(book);
  // "Your rights with respect to…" is headed by its first words.
  const opening = heading.split(/ (?:with respect to|regarding|concerning|over) /i)[0] ?? '';
  return topics.get(gistOf(heading, book)) ?? topics.get(gistOf(opening, book));
}
