import { capitalise } from '../../../text/wording.ts';
import { asCustomer } from './person.ts';

/** Where the thing asked about ends and its conditions, which belong in the answer, begin. */
const PHRASE_END =
  /[,.;:!(—–]| - | (?:at|by|from|for|in|on|within|up to|until|via|through|using|with|if|when|so|but|because|as|that|which|under|before|after|during|every|any ?time|free of|upon|too|here)\b/;
/** Words that refer to something outside the phrase, or show that it was cut short. */
const UNCLEAR =
  /\b(?:it|its|this|that|these|those|them|they|such|same|following|more|other|some|any|both|either|no|also|so|one|various|range|variety|number|lots?|types?|kinds?|two|three|four|several|best|^details|^information|^instructions|of$|and$|or$|to$|an?$|the$)\b|\d/;
const TASKS =
  'add|book|bring|buy|cancel|change|choose(?! to)|collect|customi[sz]e|delete|downgrade|download|exchange|export|freeze|hire|import|invite|order|pause|pay|pick up|rent|request|reschedule|reserve|return|share|skip|switch|transfer|update|upgrade';

type Rewrite = [pattern: RegExp, rewrite: (...parts: string[]) => string | undefined];

const REWRITES: Rewrite[] = [
  [
    /^We (sell|stock|repair|install|treat) [^,.\d]{3,30}, [^.]{0,80}\band\b/,
    (verb) => `What do you ${verb}?`,
  ],
  [
    /^([A-Z][\w -]{2,30}s) are owned by /,
    (things) => `Who owns ${/\d|.[A-Z]/.test(things) ? things : lower(things)}?`,
  ],
  [
    /^We (?:also |now |do not |don['’]t |do |currently )?(offer|sell|provide|stock|repair|install|treat|host|rent|accept) (.+)/,
    (verb, rest) => ask(`do you ${verb}`, headOf(rest)),
  ],
  [/^We(?:['’]ve| have) got (.+)/, (rest) => ask('do you have', headOf(rest))],
  [/^We (?:also )?(?:do|make|bake) ([a-z -]{3,30}) to order\b/, (things) => ask('can I order', things)],
  [/^We (?:do not|don['’]t) do (.+)/, (rest) => ask('do you do', headOf(rest))],
  [
    new RegExp(`^You (?:can|may|cannot|can['’]t) (?:also |easily |always )?((?:${TASKS}) .+)`),
    (rest) => ask('can I', headOf(rest), 2),
  ],
  [
    /^To ((?!be |help |ensure |provide |keep |make sure |avoid |date|the |our )[a-z]+ (?:an?|your) [^,]{3,40}), (?:please |just |simply )?(?!we\b)/,
    (task) => ask('how do I', task, 2),
  ],
  [
    /^If you (?:need|want|would like|wish) to ([a-z]+ (?:an?|your) .+)/,
    (task) => ask('how do I', headOf(task), 2),
  ],
  [
    /^If (you (?:are late|are running late|miss|lose|arrive late)[^,]{0,30}|your \w+ (?:is|fails|doesn['’]t|does not|hasn['’]t)[^,]{0,30}),/,
    (event) => ask('what happens if', event, 3),
  ],
  [
    /^(?:An?|Each|Every) ([a-z -]{3,30}) (costs|takes|lasts) .{0,16}\d/,
    (thing, verb) => measure(`does ${/^[aeio]/.test(thing) ? 'an' : 'a'} ${thing}`, verb),
  ],
  [
    /^([A-Z][a-z-]+(?: [a-z-]+){0,2}s) (cost|take|last) .{0,16}\d/,
    (things, verb) => measure(`do ${lower(things)}`, verb),
  ],
  [
    /^([A-Z][a-z-]+(?: [a-z-]+){0,2}) (is|are) (?:not |also |always )?(available|allowed|permitted|welcome|provided|included)\b/,
    (thing, verb, state) => ask(verb, `${lower(thing)} ${state}`, 2),
  ],
];

/** Turns a plain statement of what is offered or allowed into the question that it answers. */
export function rewordSentence(sentence: string): string | undefined {
  for (const [pattern, rewrite] of REWRITES) {
    const match = pattern.exec(sentence);
    if (match) return rewrite(...match.slice(1));
  }
  return undefined;
}

function headOf(phrase: string): string {
  const end = phrase.search(PHRASE_END);
  // A phrase that stops at a comma is the first of a list, and would ask about that one alone.
  if (/^, (?!but|so|which|no )/.test(phrase.slice(end))) return '';
  return end < 0 ? phrase : phrase.slice(0, end);
}

function ask(opening: string, phrase: string, minWords = 1): string | undefined {
  const words = phrase.split(' ').filter(Boolean).length;
  if (words < minWords || words > 7 || UNCLEAR.test(phrase)) return undefined;
  return `${capitalise(opening)} ${asCustomer(phrase)}?`;
}

function measure(subject: string, verb: string): string | undefined {
  const base = verb.replace(/s$/, '');
  return ask(base === 'cost' ? 'how much' : 'how long', `${subject.replace(/\b(?:most|all) /, '')} ${base}`);
}

function lower(phrase: string): string {
  return phrase.charAt(0).toLowerCase() + phrase.slice(1);
}
