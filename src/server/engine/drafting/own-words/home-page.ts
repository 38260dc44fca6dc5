import type { Language } from '../../languages/language.ts';
import type { Models } from '../../models/models.ts';
import { splitSentences } from '../../text/sentences.ts';
import { overlap, termSet } from '../../text/term-sets.ts';
import { countWords, type Part, type Thought } from '../outline/part.ts';
import { type Phrasebook, phrasebookOf } from '../phrasebook.ts';
import type { Draft } from '../writer.ts';
import { fill, holdsHardFact, isFactual, isPriced, substanceIn, toDraft, wordsIn } from './answers.ts';
import { askInGeneral, askTopic } from './asking.ts';
import { sellingPointsOf } from './selling-points.ts';
import { rateAs } from './sentence-kinds.ts';

/** The least score of an introduction's best paragraph, and of those that join it. */
const INTRODUCES = { best: -0.3, other: 0.2 };
/** For standing first on the page, and for saying that something is on offer. */
const BONUS = { opening: 0.6, offer: 0.3 };
const WORDS = { fewest: 6, most: 100 };
/** The share of their words that two paragraphs have in common if they say the same. */
const SAME = 0.4;
/** Different terms for each word. */
const LEAST_VARIETY = 0.33;
const WORDS_A_PRICE = 14;
const WORTH_A_VAGUE_QUESTION = 6;

const isSentence = ({ shape, text }: Thought): boolean => shape === 'prose' && /^[^\n]+[.!]$/.test(text);

/** Neither a call to the reader, nor the sequel to another paragraph, nor a heap of search terms. */
function canIntroduce({ text, isCommand }: Thought, book: Phrasebook): boolean {
  const isCall = isCommand || book.opens('pitches', text) || book.opens('invites', text);
  const words = countWords(text);
  return (
    words >= WORDS.fewest &&
    !(isCall && !book.has('offers', splitSentences(text).slice(1).join(' '))) &&
    !book.opens('leansBack', text) &&
    termSet(text).size >= words * LEAST_VARIETY
  );
}

/** The paragraphs that say what the business is and does. A home page holds much else. */
export async function introductionIn({ thoughts, language }: Part, models: Models): Promise<Thought[]> {
  const book = phrasebookOf(language);
  const prose = thoughts.filter(
    (thought) =>
      isSentence(thought) &&
      canIntroduce(thought, book) &&
      !thought.values.includes('phone') &&
      !isPriced(thought, WORDS_A_PRICE),
  );
  const rates = await rateAs(
    'introduction',
    prose.map(({ text }) => text),
    models,
  );
  if (!rates) return fill(thoughts)[0];
  const ranked = prose
    .map((thought, at) => ({
      thought,
      score:
        (rates[at] ?? 0) +
        (at === 0 ? BONUS.opening : 0) +
        (book.has('offers', thought.text) ? BONUS.offer : 0),
    }))
    .sort((a, b) => b.score - a.score);
  const taken: Thought[] = [];
  for (const { thought, score } of ranked) {
    const isNew = taken.every(({ text }) => overlap(termSet(text), termSet(thought.text)) < SAME);
    const joins = score > INTRODUCES.other && isNew && wordsIn([...taken, thought]) <= WORDS.most;
    if (taken.length === 0 ? score > INTRODUCES.best : joins) taken.push(thought);
  }
  return prose.filter((thought) => taken.includes(thought));
}

/** On a home page, prices and other figures stand under slogans. */
export function draftStrays(left: Thought[], language: Language): Draft[] {
  const strays = left.map((thought) => ({ ...thought, isStray: false }));
  const [prices] = fill(strays.filter((thought) => isPriced(thought, WORDS_A_PRICE)));
  const [facts] = fill(
    strays.filter(
      (one) =>
        !prices.includes(one) &&
        isSentence(one) &&
        isFactual(one) &&
        holdsHardFact([one]) &&
        sellingPointsOf(one, language).length === 0,
    ),
  );
  const general = substanceIn(facts) >= WORTH_A_VAGUE_QUESTION && askInGeneral(facts, language, true);
  return [
    ...(prices.length > 0 ? [toDraft(askTopic('prices', language), prices)] : []),
    ...(general ? [toDraft(general, facts)] : []),
  ];
}
