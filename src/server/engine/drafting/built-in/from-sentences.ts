import { cutAt } from '../../reading/cut.ts';
import { collapseSpace } from '../../reading/plain-text.ts';
import { type HtmlElement, rawText } from '../../reading/tree.ts';
import { sentenceBreaks } from '../../text/sentences.ts';
import { fold } from '../../text/words.ts';
import { endsWithColon } from './answer.ts';
import type { Finding } from './finding.ts';
import type { Phrasebook } from './phrasebooks/phrasebook.ts';
import { withoutUnparsedLinks } from './placeholders.ts';

interface Cue {
  topic: string;
  question: string;
  /** Where the answer starts, in the thought's raw text. */
  start: number;
}

/** A longer sentence is legal drafting or a run-on, and its cue is seldom its point. */
const MAX_SENTENCE_CHARS = 400;
/** A longer paragraph is an argument, not a row of facts: its opening sets the scope of what follows. */
const MAX_DIVISIBLE_CHARS = 300;
/** Unless it touches on this many topics. */
const ROW_OF_FACTS = 3;
/** "You pay the postage unless the item is faulty" does not say what to do about a faulty item. */
const EXCEPTION = / (?:unless|except|ausser|sauf|salvo|exceto) [^,;]*/;

/** The questions that a thought's sentences answer, each with the sentences from there to the next topic. */
export function findInSentences(thought: HtmlElement[], trail: string[], phrasebook: Phrasebook): Finding[] {
  const [opening] = thought;
  if (opening?.tag !== 'p') return [];
  const raw = rawText([opening]);
  const cues = findCues(raw, trail, phrasebook);
  if (cues.length === 0 && endsWithColon(opening))
    return findInSentences(thought.slice(1), trail, phrasebook);
  const isDivisible =
    raw.length <= MAX_DIVISIBLE_CHARS || new Set(cues.map(({ topic }) => topic)).size >= ROW_OF_FACTS;
  return cues.flatMap((cue, index) => {
    if (!isDivisible && cues[index - 1]?.topic === cue.topic) return [];
    const start = isDivisible || index > 0 ? cue.start : 0;
    const end = cues.slice(index).find(({ topic }) => topic !== cue.topic)?.start;
    const upToEnd = end === undefined ? thought : (cutAt(thought, [end])[0] ?? []);
    return {
      question: cue.question,
      blocks: start === 0 ? upToEnd : (cutAt(upToEnd, [start])[1] ?? []),
    };
  });
}

function findCues(raw: string, trail: string[], phrasebook: Phrasebook): Cue[] {
  const starts = [0, ...sentenceBreaks(raw.replaceAll('\n', ' '))];
  const cues: Cue[] = [];
  let standalone: number | undefined;
  let followsQuestion = false;
  starts.forEach((start, index) => {
    const sentence = withoutUnparsedLinks(collapseSpace(raw.slice(start, starts[index + 1])));
    const folded = fold(sentence).replace(EXCEPTION, '');
    if (!followsQuestion && !phrasebook.leansBack.test(folded)) standalone = start;
    followsQuestion = sentence.endsWith('?');
    if (standalone === undefined || standalone === cues.at(-1)?.start || sentence.length > MAX_SENTENCE_CHARS)
      return;
    const exact = phrasebook.sentences.find(({ cue }) => cue.test(folded));
    const reworded = exact ? undefined : phrasebook.rewordSentence?.(sentence);
    const rule = exact ?? (reworded || followsQuestion ? undefined : phrasebook.recognise?.(folded));
    const question = rule ? (phrasebook.narrow?.(rule.question, sentence, trail) ?? rule.question) : reworded;
    if (!question || cues.some((cue) => cue.question === question)) return;
    cues.push({ topic: rule?.topic ?? question, question, start: standalone });
  });
  return cues;
}
