import { capitalise } from '../../../text/wording.ts';
import { fold } from '../../../text/words.ts';
import type { HeadingContext } from '../phrasebooks/phrasebook.ts';
import { asCustomer, inSentenceCase } from './person.ts';

const TASK_VERBS = (
  'access activate add apply assemble book cancel change choose claim clean close configure connect contact create ' +
  'delete designate disable download edit enable export find get import install invite join make manage move order ' +
  'pause pay place prepare redeem register remove renew report request reschedule reset restore return schedule ' +
  'send set share sign store submit switch track transfer update upgrade upload use verify'
).split(' ');

/** Each verb under its own name and its -ing forms: "set", "seting", "setting". */
const VERB_FORMS = new Map(
  TASK_VERBS.flatMap((verb) =>
    [verb, `${verb.replace(/e$/, '')}ing`, `${verb}${verb.at(-1)}ing`].map((form) => [form, verb] as const),
  ),
);

/** Without one of these after it, the first word may be a noun: "Booking fees", "Order status". */
const OBJECT_START = /^(?:an?|the|your|our|other|up|in|out|for|to|with|from)\b/;

/** These are verbs whatever follows: "Exporting reports". */
const PLAIN_GERUND =
  /^(?:add|cancell?|chang|configur|connect|creat|delet|edit|enabl|export|import|install|invit|manag|remov|renew|resett|updat|upgrad|upload)ing$/;

/** Questions that narrow to a place, as under "Taxes" a section called "In Canada" does. */
const BY_PLACE: [RegExp, string][] = [
  [/\b(?:tax|taxes|vat)\b/, 'Do you charge tax'],
  [/\b(?:shipping|delivery)\b/, 'How does delivery work'],
  [/\breturns?\b/, 'How do returns work'],
];

export function rewordHeading(original: string, context: HeadingContext): string | undefined {
  if (original.split(' ').length > 14) return undefined;
  const heading = inSentenceCase(original, context.text);
  const question =
    fromClause(heading) ?? fromTask(heading) ?? fromPlace(original, context) ?? fromNoun(heading, context);
  return question && `${capitalise(question)}?`;
}

function fromClause(heading: string): string | undefined {
  const rewrites: [RegExp, (...parts: string[]) => string][] = [
    [
      /^(how|where|when) to (.+)/,
      (word, rest) => `${word} ${word === 'when' ? 'should' : 'do'} I ${asCustomer(rest)}`,
    ],
    [/^what to (.+)/, (rest) => `what should I ${asCustomer(rest)}`],
    [/^what(?:['’]s| is) (included.*|covered.*|not .+)/, (rest) => `what is ${asCustomer(rest)}`],
    [/^(what happens .+|who (?:can|is|owns) .+)/, (all) => asCustomer(all)],
    [
      /^(how long|how|when|why|where|what|who) (we|you) (can|will|may) (.+)/,
      (word, who, verb, rest) => `${word} ${verb} ${asCustomer(who)} ${asCustomer(rest)}`,
    ],
    [
      /^(how long|how|when|why|where|what|who) we (?!are|were|\w+ed\b|got|began)(.+)/,
      (word, rest) => `${word} do you ${asCustomer(rest)}`,
    ],
    [/^what you(?:['’]ll)? (need|get)\b(.*)/, (verb, rest) => `what do I ${verb}${asCustomer(rest)}`],
    [/^((?:information|data) )we (collect|share|store)$/, (what, verb) => `what ${what}do you ${verb}`],
    [
      /^how (.{2,30}) (works?)$/,
      (what, verb) => `how ${verb === 'works' ? 'does' : 'do'} ${asCustomer(what)} work`,
    ],
    [
      /^(before|after|during) ((?:your|an?|the) \w+(?: \w+)?|\w+)$/,
      (when, what) => `what should I know ${when} ${asCustomer(what)}`,
    ],
    [/^why choose (.+)/, (whom) => `why should I choose ${asCustomer(whom)}`],
    [/^if (your? [^,]+)$/, (rest) => `what if ${asCustomer(rest)}`],
    [/^we (protect|secure|keep|handle) (your .+)/, (verb, rest) => `how do you ${verb} ${asCustomer(rest)}`],
    [
      /^(your \w+(?: \w+)?) (is|are) (\w+(?:ed|t|e) .+|\w+ed)$/,
      (what, verb, rest) => `${/ data$/.test(what) ? 'is' : verb} ${asCustomer(what)} ${asCustomer(rest)}`,
    ],
  ];
  for (const [pattern, rewrite] of rewrites) {
    const match = pattern.exec(heading);
    if (match) return rewrite(...match.slice(1));
  }
  return undefined;
}

function fromTask(heading: string): string | undefined {
  const [first = '', ...others] = heading.split(' ');
  const verb = VERB_FORMS.get(first);
  const rest = others.join(' ');
  if (
    !verb ||
    !(OBJECT_START.test(rest) || (PLAIN_GERUND.test(first) && /s$|data$/.test(rest))) ||
    /\bin touch|\b(?:today|now|this)\b|ing (?:an?|your)\b/.test(rest)
  )
    return undefined;
  return `how do I ${verb} ${asCustomer(rest)}`;
}

function fromNoun(heading: string, { above, text }: HeadingContext): string | undefined {
  const trail = fold(above.join(' | '));
  if (!/^[\p{L}-]+(?: [\p{L}&-]+){0,3}$/u.test(heading) || /\b(?:we|our|your?|the|is|are)\b/.test(heading))
    return undefined;
  if (/ (?:data|information)$/.test(heading) && /\bcollect/.test(trail))
    return `what ${heading} do you collect`;

  if (/^\S+ (?:\S+ )?policy$/.test(heading) && text.length < 1000 && !/\bthis (?:\w+ )?policy/i.test(text))
    return `what is your ${heading}`;
  if (/ (?:limits|requirements|rules|fees|rates|prices|hours|times|options)$/.test(heading))
    return `what are the ${heading}`;

  const article = ['a', 'an', 'the'].find((word) =>
    new RegExp(`\\b${word} ${heading}\\b(?!s)`, 'i').test(text),
  );
  const isMassNoun = /(?:[^s]s|ing)$/.test(heading);
  if (text.length < 300 && /\b(?:costs?|from|is|are|at) [$€£]/.test(text) && (article || isMassNoun)) {
    return `how much do you charge for ${article && !isMassNoun ? `${article} ` : ''}${heading}`;
  }
  const isOffered = /\b(?:services|treatments|what we (?:do|offer))$/.test(trail);
  return isOffered || fold(text).startsWith(`we offer ${fold(heading)}`)
    ? `do you offer ${heading}`
    : undefined;
}

function fromPlace(heading: string, { above }: HeadingContext): string | undefined {
  const [, preposition, place] =
    /^(Within|In|To|Outside|From) ((?:of )?(?:the )?[A-Z][\w. ]{1,24})$/.exec(heading) ?? [];
  const stem = BY_PLACE.find(([topic]) => topic.test(fold(above.join('|'))))?.[1];
  return preposition && stem && `${stem} ${preposition.toLowerCase()} ${place}`;
}
