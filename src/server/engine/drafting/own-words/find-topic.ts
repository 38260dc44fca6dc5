import type { Language } from '../../languages/language.ts';
import type { Models } from '../../models/models.ts';
import { dot, meanOf, toUnit } from '../../models/vectors.ts';
import { countShared, termSet } from '../../text/term-sets.ts';
import type { Thought } from '../outline/part.ts';
import { phrasebookOf } from '../phrasebook.ts';
import { type CommonQuestion, commonQuestions } from '../questions/catalogue.ts';
import { EXAMPLE_ANSWERS } from '../questions/examples.ts';
import type { AnswerValue, BusinessKind } from '../questions/topics.ts';

export interface TopicMatch {
  topic: CommonQuestion;
  score: number;
}

/** Puts customers' questions to a text. */
export interface TopicFinder {
  /** The question that the text answers best, if it surely answers one. */
  find(thought: Thought, language: Language): Promise<TopicMatch | undefined>;
  suits(topic: CommonQuestion): boolean;
}

interface Entry {
  topic: CommonQuestion;
  wordings: Set<string>[];
  vector: Float32Array | undefined;
}

const VALUES: Record<Exclude<AnswerValue, 'number' | 'closure'>, Thought['values']> = {
  price: ['money'],
  time: ['hours', 'time'],
  duration: ['duration'],
  date: ['date'],
  phone: ['phone'],
  email: ['email'],
  address: ['address'],
  contact: ['phone', 'email', 'link'],
};

const MOST_CANDIDATES = 2;
/** A score adds up closeness in meaning, shared words and the reranker's view. Above this, the text answers. */
const SURE = -0.7;
const WORTH_RERANKING = -2;
/** For a question that this kind of business isn't asked. The kind is only a guess. */
const UNSUITED = -1.5;
/** Without a reranker, it is taken to doubt. */
const UNRANKED = -5;
/** The reader settles the close calls. */
const READER_SWAY = 0.8;

export function holdsValue({ value, language }: CommonQuestion, thoughts: Thought[]): boolean {
  if (value === 'closure') return thoughts.some(({ text }) => phrasebookOf(language).has('closed', text));
  if (value === 'number') return thoughts.some(({ text, values }) => /\d/.test(text) || values.length > 0);
  return !value || thoughts.some(({ values }) => values.some((kind) => VALUES[value].includes(kind)));
}

const catalogues = new WeakMap<Models, Map<Language, Entry[]>>();

async function entriesFor(models: Models, language: Language): Promise<Entry[]> {
  const known = catalogues.get(models) ?? new Map<Language, Entry[]>();
  catalogues.set(models, known);
  if (!known.get(language)?.[0]?.vector) {
    const topics = commonQuestions(language).filter(({ id }) => EXAMPLE_ANSWERS[id]);
    const asked = await models.embed(
      topics.map(({ question, alternates }) => `${question} ${alternates.join(', ')}`),
    );
    const answered = await models.embed(topics.map(({ id }) => EXAMPLE_ANSWERS[id] ?? ''));
    known.set(
      language,
      topics.map((topic, at) => ({
        topic,
        wordings: topic.alternates.map(termSet).filter(({ size }) => size > 0),
        vector: asked && answered && toUnit(meanOf([asked[at], answered[at]] as Float32Array[])),
      })),
    );
  }
  return known.get(language) ?? [];
}

export function createTopicFinder(models: Models, kinds: BusinessKind[]): TopicFinder {
  const suits = (topic: CommonQuestion): boolean =>
    kinds.length === 0 || topic.kinds.some((kind) => kinds.includes(kind));
  return {
    suits,
    async find(thought, language) {
      const terms = termSet(thought.text);
      const [vector] = (await models.embed([thought.text])) ?? [];
      const candidates = (await entriesFor(models, language))
        .filter(({ topic }) => holdsValue(topic, [thought]) && (suits(topic) || !topic.isOnlyForKinds))
        .map(({ topic, wordings, vector: own }) => {
          const words = Math.max(
            0,
            ...wordings.filter((one) => countShared(one, terms) === one.size).map(({ size }) => size),
          );
          return { topic, words, closeness: vector && own ? dot(vector, own) : 0 };
        })
        .sort((a, b) => b.closeness - a.closeness || b.words - a.words)
        .slice(0, MOST_CANDIDATES);

      let best: TopicMatch | undefined;
      for (const { topic, words, closeness } of candidates) {
        // With no model at all, only a question's own words beside its kind of value are safe: "Delivery costs $5".
        if (!vector) return words >= 2 && topic.value ? { topic, score: 0 } : undefined;
        const likeness = 10 * (closeness - 0.6) + Math.min(2, words) / 2 + (suits(topic) ? 0 : UNSUITED);
        if (likeness < WORTH_RERANKING) continue;
        const [rank = UNRANKED] = (await models.rerank(topic.question, [thought.text])) ?? [];
        let score = likeness + (rank + 3) * 0.4;
        const reading =
          language === 'en' && Math.abs(score - SURE) < READER_SWAY
            ? await models.read(topic.question, thought.text)
            : undefined;
        if (reading) score += reading.margin > 0 ? READER_SWAY / 2 : -READER_SWAY;
        if (score > (best?.score ?? SURE)) best = { topic, score };
      }
      return best;
    },
  };
}
