import { anyPhrase } from './phrases.ts';

// How questions are put in the eight page languages. None of this judges an answer.

/** What a question starts with, so that "Do you deliver and is it free?" is two and "Cash and cards?" one. */
export const QUESTION_STARTS = anyPhrase(
  `what, whats, when, where, which, who, why, how, do you, do u, do I, do we, do they, does, did you, can I, can we, can you,
  can u, can my, can it, could I, could you, may I, should I, will you, will I, will it, would you, is, are, am I, have you,
  was, wann, wo, wohin, wie, wieviel, welche, welcher, welches, wer, warum, kann ich, kann man, können, darf, muss ich,
  gibt es, haben Sie, habt ihr, bieten Sie, liefern Sie, ist, sind,
  quel, quelle, quels, quelles, quand, comment, combien, pourquoi, est-ce, puis-je, peut-on, avez-vous, êtes-vous, faut-il,
  acceptez-vous, livrez-vous, proposez-vous, faites-vous, y a-t-il,
  cuál, cuáles, cuándo, cuánto, cuánta, cuántos, dónde, cómo, a qué, puedo, se puede, tienen, hay, aceptan, hacen,
  qual, quais, quando, quanto, onde, posso, vocês, tem, aceitam, هل, كم, كيف, متى, أين`,
);

/** Opens a message that carries the question before it over to something else. */
export const CARRYING_OVER = anyPhrase(
  `and, also, or, but, what about, how about, and what about, and how about, und, was ist mit, und was ist mit, wie ist es mit,
  et, qu’en est-il, y, qué hay de, e, では, じゃあ, 那, 那么, وماذا عن, ماذا عن`,
);

export const PREPOSITIONS = anyPhrase(
  `for, to, in, on, at, with, without, from, by, during, after, before, für, nach, am, im, mit, ohne, bei, pour, à, au, aux, en,
  avec, sans, para, por, con, sin, com, sem, em`,
);

/** Stands for the subject of the question before. */
export const PRONOUNS = anyPhrase(
  `it, them, they, that, this, those, these, das, es, dafür, dort, dorthin, ça, cela, là-bas, eso, allí, isso, lá, それ, そこ,
  这个, 那个, 那里, ذلك, هذا, هناك`,
);
/** Where such a word stands for nothing: "Is it possible to …", "Gibt es …". */
export const EMPTY_PRONOUNS =
  /\bit \w+ (?:to|if|that)\b|\btime is it\b|\b(?:gibt|ist) es\b|\bes gibt\b|^es\b|\b(?:cual|que|como) es\b/;
/** These point back only where no noun follows: "Is that free?", but not "Open this Sunday?". */
export const ALSO_ARTICLES = anyPhrase('that, this, those, these, das');
export const LINKING_VERBS = anyPhrase('is, are, does, do, will, would, can, ist, sind, geht');

/** "What are your prices?" has a subject of its own. */
export const THE_BUSINESS = anyPhrase(
  'you, u, your, ihr, ihre, eure, sie, vous, vos, tus, sus, vocês, seus, 你们',
);

const PRICE = `how much, cost, costs, price, prices, fee, fees, wie viel, wieviel, wie teuer, kostet, kosten, preis, combien, coûte, coûtent,
  prix, cuánto, cuesta, cuestan, precio, quanto, custa, custam, preço, いくら, 料金, 値段, 多少钱, 多少, 价格, كم, بكم, السعر, سعر, التكلفة`;
const DURATION = `how long, how much time, how fast, how soon, wie lange, dauert, combien de temps, prend, cuánto tiempo, tarda,
  quanto tempo, demora, どのくらい, どれくらい, 何日, 多久, 几天, يستغرق`;

/** Asks for one side of a subject, and names none. */
export const ASKING = anyPhrase(
  `${PRICE}, ${DURATION}, how many, how often, how, when, where, why, take, takes, tell me more, more, wann, wo, warum, quand,
  pourquoi, cuándo, dónde, por qué, quando, onde, いつ, どこ, 什么时候, 哪里, متى, أين`,
);
/** With one noun and no verb, it asks for a choice within the subject: "Which days?". */
export const CHOOSING = anyPhrase(
  'which, welche, welcher, welches, quel, quelle, quels, quelles, qué, quais',
);
/** By the sort of value asked for. "How much time" must be tried before "how much". */
export const ASKING_FOR = { duration: anyPhrase(DURATION), money: anyPhrase(PRICE) };

/** Says no more of a subject than the small words do. */
export const FILLERS = anyPhrase(
  `offer, sell, provide, available, possible, exactly, roughly, usually, too, instead, bieten, verkaufen, denn, proposez, vendez,
  aussi, ofrecen, venden, hacen, también, oferecem, vendem, também, ですか, かかりますか, かかる, 要, 需要, 呢`,
);

/** The whole question that two words stand for, with `{}` for its subject. */
export const IN_FULL: Record<string, string> = {
  'how much': 'How much does {} cost?',
  'how much is it': 'How much does {} cost?',
  'how much is that': 'How much does {} cost?',
  price: 'How much does {} cost?',
  cost: 'How much does {} cost?',
  'how long': 'How long does {} take?',
  when: 'When is {}?',
  where: 'Where is {}?',
  'wie viel': 'Wie viel kostet {}?',
  'wie teuer': 'Wie viel kostet {}?',
  'wie lange': 'Wie lange dauert {}?',
  combien: 'Combien coûte {} ?',
  cuanto: '¿Cuánto cuesta {}?',
  quanto: 'Quanto custa {}?',
};
