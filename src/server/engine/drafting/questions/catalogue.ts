import { GERMAN_QUESTIONS } from '../../languages/de/questions.ts';
import { ENGLISH_QUESTIONS } from '../../languages/en/questions.ts';
import { SPANISH_QUESTIONS } from '../../languages/es/questions.ts';
import { FRENCH_QUESTIONS } from '../../languages/fr/questions.ts';
import type { Language, Wording } from '../../languages/language.ts';
import { PORTUGUESE_QUESTIONS } from '../../languages/pt/questions.ts';
import { type BusinessKind, TOPICS, type Topic, type TopicId } from './topics.ts';

const WORDINGS: Record<Language, Record<TopicId, Wording>> = {
  en: ENGLISH_QUESTIONS,
  de: GERMAN_QUESTIONS,
  fr: FRENCH_QUESTIONS,
  es: SPANISH_QUESTIONS,
  pt: PORTUGUESE_QUESTIONS,
};

export interface CommonQuestion extends Topic {
  id: TopicId;
  language: Language;
  question: string;
  alternates: string[];
}

export function commonQuestion(id: TopicId, language: Language): CommonQuestion {
  const [question, alternates] = WORDINGS[language][id];
  return { ...TOPICS[id], id, language, question, alternates: alternates.split(', ') };
}

/** What customers ask of these kinds of business, or of any, the most asked first. */
export function commonQuestions(language: Language, kinds?: readonly BusinessKind[]): CommonQuestion[] {
  return (Object.keys(TOPICS) as TopicId[])
    .map((id) => commonQuestion(id, language))
    .filter((topic) => !kinds || topic.kinds.some((kind) => kinds.includes(kind)))
    .sort((a, b) => b.asked - a.asked);
}
