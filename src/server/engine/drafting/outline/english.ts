import { createRequire } from 'node:module';
import type nlp from 'compromise/two';
import { LRUCache } from 'lru-cache';
import { capitalise } from '../../text/wording.ts';

interface Term {
  text: string;
  post: string;
  tags: string[];
  /** The parts of speech that the word can be. */
  switch?: string;
  root?: string;
}

let tagger: typeof nlp | undefined;

/** The tagger takes 30 MB, so only English text loads it. */
function tagAnew(text: string): Term[] {
  tagger ??= createRequire(import.meta.url)('compromise/two') as typeof nlp;
  const sentences: { terms: Term[] }[] = tagger(text).compute('root').json();
  return sentences.flatMap(({ terms }) => terms);
}

const tagged = new LRUCache<string, Term[]>({ max: 2000, memoMethod: tagAnew });
const tag = (text: string): Term[] => tagged.memo(text);

const is = (term: Term | undefined, ...tags: string[]): boolean =>
  tags.some((one) => term?.tags.includes(one));

const OTHER_PERSON: Record<string, string> = {
  your: 'my',
  yours: 'mine',
  yourself: 'myself',
  "you're": 'I am',
  "you've": 'I have',
  "you'd": 'I would',
  "you'll": 'I will',
  we: 'you',
  us: 'you',
  our: 'your',
  ours: 'yours',
};

/** The business's words as its customer would say them. */
function turnPersons(text: string): string {
  return text
    .replaceAll('’', "'")
    .replace(/\b[Yy]ou are\b/g, "you're")
    .replace(/\b[A-Za-z][a-z']+/g, (word, at: number, whole: string) => {
      if (word.toLowerCase() !== 'you') return OTHER_PERSON[word.toLowerCase()] ?? word;
      const isSubject = /(?:^|\b(?:if|when|that|and|as|before|after|once|what|how|because) )$/i.test(
        whole.slice(0, at),
      );
      return isSubject ? 'I' : 'me';
    });
}

export function isPronoun(word: string): boolean {
  return is(tag(word.toLowerCase())[0], 'Pronoun', 'Reflexive');
}

/** Whether words are a noun with what describes it: "Puppy classes", but not "Build strong habits". */
export function isNounPhrase(words: string, isUsedAsNoun: boolean): boolean {
  // The tagger takes the half of "drop-off" for a particle.
  const terms = tag(words.toLowerCase().replace(/\w+-(?:off|up|in|out|on)(s?)\b/g, 'item$1'));
  const [first] = terms;
  const canBeNoun = (term: Term): boolean =>
    !is(term, 'Verb') || is(term, 'Gerund') || /Noun|Plural/.test(term.switch ?? '');
  if (!first || is(first, 'Preposition', 'Conjunction')) return false;
  if (is(terms[1], 'Preposition') && is(first, 'PastTense', 'Participle')) return false;
  if (is(terms.at(-1), 'Superlative', 'Comparative')) return false;
  if (isUsedAsNoun || (terms.length === 2 && is(first, 'Adjective') && /[^s]s$/.test(words))) return true;
  if (terms.some((term) => is(term, 'Adverb', 'Particle', 'Modal', 'Copula'))) return false;
  // "Building lasting impressions" takes an object, and "Building permits" may not.
  if (is(first, 'Verb') && terms.length > 2 && is(terms[1], 'Adjective', 'Determiner', 'Gerund'))
    return false;
  if (terms.length === 1 && is(first, 'Infinitive', 'Adjective')) return false;
  const last = terms.at(-1) as Term;
  return (
    !is(last, 'Preposition', 'Adjective') &&
    terms.every((term) => canBeNoun(term) || (term !== last && is(term, 'PastTense')))
  );
}

/** Nobody asks how a business loves or values something. */
const FEELING =
  /^(?:love|like|value|appreciate|understand|know|respect|want|need|welcome|believe|have|make)$/;

/** "Brands we carry" gives "Which brands do you carry?", and "We protect your data" "How do you protect my data?" */
function turnClause(heading: string): string | undefined {
  const [, things = '', would, verb = '', rest = ''] =
    /^(?:(?:examples of |the )?([^,]+s) (?:that )?)?we(['’]d| would)? (\w+)([^,]*)$/i.exec(heading) ?? [];
  if (!verb || FEELING.test(verb) || !is(tag(`we ${verb} it`)[1], 'Infinitive')) return undefined;
  if (things)
    return isNounPhrase(things, true)
      ? `Which ${things} ${would ? 'would' : 'do'} you ${verb}${turnPersons(rest)}?`
      : undefined;
  const [, object] = /^ your (\w+(?: \w+)?)$/.exec(rest) ?? [];
  return object && !would && isNounPhrase(object, false) ? `How do you ${verb} my ${object}?` : undefined;
}

/** The question that a heading such as "How we roast our beans" or "Renewing your licence" all but asks. */
export function turnHeading(heading: string): string | undefined {
  if (/^what happens (?:when|if) you\b/i.test(heading)) return `${capitalise(turnPersons(heading))}?`;
  const [, opener, link, rest] = /^(how|what|where|when|why|who) (to|we|you) (\w.*)$/i.exec(heading) ?? [];
  if (opener && link && rest) {
    const verb = tag(`we ${rest}`)[1];
    if (!is(verb, 'Infinitive') || is(verb, 'Auxiliary', 'Copula')) return undefined;
    const asks = /we/i.test(link) ? 'do you' : /how/i.test(opener) || /you/i.test(link) ? 'do I' : 'should I';
    return `${capitalise(opener.toLowerCase())} ${asks} ${turnPersons(rest)}?`;
  }
  const [, gerund, object] = /^(\w+ing) ((?:your|an?) .+)$/i.exec(heading) ?? [];
  const root = gerund && tag(`we are ${gerund.toLowerCase()} it`)[2]?.root;
  if (root && object && !root.endsWith('ing')) return `How do I ${root} ${turnPersons(object)}?`;
  const [, thing, copula, done] = /^your (\w+(?: \w+)?) (is|are) (\w+(?: .+)?)$/i.exec(heading) ?? [];
  const isPassive = done && is(tag(`it is ${done}`)[2], 'PastTense', 'Participle');
  return isPassive ? `${capitalise(copula ?? '')} my ${thing} ${turnPersons(done)}?` : turnClause(heading);
}

/** "Who are we?" as a customer would ask it. "Can we bring a dog?" is theirs already. */
export function asCustomer(question: string): string {
  if (/\bour\b.*\bfor you\b/i.test(question)) return turnPersons(question);
  const isOwn = /^(?:who|what|why|how|where) (?:are|do|makes|sets|choose)\b/i.test(question);
  if (!isOwn || !/\b(?:we|us|our)\b/i.test(question) || /\b(?:you|your|i|my|need|get)\b/i.test(question))
    return question;
  return turnPersons(question.toLowerCase())
    .replace(/^./, capitalise)
    .replace(/^Why choose/, 'Why should I choose');
}

const CLAUSE_END =
  /[,;:(—–!?]|\.(?:\s|$)| - | (?:by|at|for|from|within|so|if|when|which|that|who|because|as|but|using|through|via|until|unless|before|after|up to|without|including|and (?:we|you|it))\b/;
const VAGUE =
  /\b(?:it|its|this|that|these|those|them|they|their|so|here|there|one|following|sure|also|rest|such|other|more)\b|\d/i;
const MOST_CLAUSE_WORDS = 11;

/** What is said of a thing, and the question for it. `$1` is the verb and X the thing. */
const PREDICATES: [RegExp, string][] = [
  [
    /^(is|are) (available|served|open|held|due) (?:from|between|until|on|at|by) (?:\d|\p{L}+day)/u,
    'When $1 X $2?',
  ],
  [/^(is|are) (?:from|between) \d\S* ?[ap]m/, 'When $1 X?'],
  [/^(is|are) (kept|held|stored|valid) for /, 'How long $1 X $2?'],
  [/^(?:is|are) charged /, 'Is there a charge for X?'],
  [/^(is|are) (allowed|permitted|welcome|included|provided|accepted|required|refundable)\b/, '$1 X $2?'],
  [/^(?:can|may|cannot) be (\w+ed)\b(?! (?:by|as|to|in|with)\b)/, 'Can X be $1?'],
];

/** "Campfires are not allowed" gives "Are campfires allowed?" */
function turnPredicate(sentence: string): string | undefined {
  const [, thing = '', verb, rest] =
    /^(?:All )?((?:[\p{L}-]+ ){1,4}?)(is|are|can|cannot|may) (?:(?:not|only|also|always|very) )*(.*)/u.exec(
      sentence,
    ) ?? [];
  const said = `${verb} ${rest}`;
  const [pattern, question = ''] = PREDICATES.find(([one]) => one.test(said)) ?? [];
  const name = thing.trim().replace(/^\p{Lu}(?=\P{Lu}*$)/u, (first) => first.toLowerCase());
  if (!pattern || VAGUE.test(name) || /^(?:you|we|no|each|any|some|most|both)\b/i.test(name))
    return undefined;
  if (!isNounPhrase(name, /s$/.test(name))) return undefined;
  const frame = pattern.exec(said)?.[0].replace(pattern, question) ?? '';
  return capitalise(frame.replace('X', turnPersons(name)));
}

/** "Make our studio your home", but not "Design is our trade". */
export function isCommand(sentence: string): boolean {
  const [first, second] = tag(sentence.split(' ', 6).join(' '));
  return is(first, 'Imperative', 'Infinitive') && !is(second, 'Copula', 'Auxiliary', 'Conjunction');
}

/** The question that a plain statement answers: "You can freeze your plan for a month" gives "Can I freeze my plan?" */
export function turnStatement(sentence: string): string | undefined {
  const condition = /^If (you(?:r|['’]\w+)? [^,]{8,}), (?!or |and )/.exec(sentence)?.[1];
  const [, opener, rest] =
    /^(You (?:can|may)|We (?:do not|don['’]t|never)|We) (?:also |always |now |only )?([a-z].*)/.exec(
      sentence,
    ) ?? [];
  const clause = condition ?? rest?.split(CLAUSE_END)[0]?.trim() ?? '';
  if (!clause) return turnPredicate(sentence);
  if (VAGUE.test(clause)) return undefined;
  const terms = tag(`we ${clause}`).slice(1);
  if (terms.length < 2 || terms.length > MOST_CLAUSE_WORDS) return undefined;
  if (condition)
    return /question|looking|interested|ready|want|need a|choose to use| and are /.test(clause) ||
      terms.length < 4
      ? undefined
      : `What if ${turnPersons(clause)}?`;
  if (!is(terms[0], 'Infinitive') || is(terms[0], 'Auxiliary', 'Copula') || !is(terms.at(-1), 'Noun'))
    return undefined;
  if (opener?.startsWith('You')) return `Can I ${turnPersons(clause)}?`;
  // "We believe" and "we strive" answer nothing that anyone asks.
  const isDeed =
    opener !== 'We' ||
    /^(?:offer|sell|accept|provide|deliver|ship|stock|repair|install|charge|use|store|keep|collect|serve|rent|take|run) /.test(
      clause,
    );
  return isDeed ? `Do you ${turnPersons(clause)}?` : undefined;
}

export function isPlural(word: string): boolean {
  return is(tag(`the ${word.toLowerCase()}`)[1], 'Plural');
}

/** Nouns that are verbs too, such as "deposit" and "schedule", can nearly all be counted. */
export function isAlsoVerb(word: string): boolean {
  return tag(`the ${word.toLowerCase()}`)[1]?.switch === 'Noun|Verb';
}

export function isMass(word: string): boolean {
  return /ing$/i.test(word) || is(tag(`the ${word.toLowerCase()}`)[1], 'Uncountable');
}

export function isProperNoun(word: string): boolean {
  return is(tag(`the ${word.toLowerCase()}`)[1], 'Place', 'Demonym', 'Month', 'WeekDay');
}
