import { toWords } from '../../engine/answering/chat/subject.ts';
import { termSet } from '../../engine/text/term-sets.ts';
import { startOf } from '../../engine/text/wording.ts';
import { contentTerms } from '../../engine/text/words.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Found } from './found.ts';
import { type Finder, type Findings, lookUp } from './look-up.ts';
import { inTurns } from './present.ts';

const MOST_PASSAGES = 5;
/** The model reads a text of this length whole, and of a longer one the part that answers, if that is no longer. */
const CHARS = { whole: 1500, excerpt: 6000 };
const BRIEF_CHARS = 60;
const QUESTION_CHARS = 300;

export function htmlToRead({ html, excerpt }: Found): string {
  return html.length <= CHARS.whole ? html : excerpt;
}

/** What a second search should look for, if the first may have missed a passage that the model needs. */
function widen({ question, typed, sure, related }: Findings, earlier?: string): string | undefined {
  const [best] = related;
  if (best?.stale) return undefined;
  // A brief message may lean on the one before in a way that only the model can see.
  const mayLean = !sure && typed.length <= BRIEF_CHARS && (best || contentTerms(typed).length <= 1);
  if (earlier && mayLean) return `${earlier} ${typed}`;
  if (!best) return undefined;
  // In "What does a large cake cost delivered?", the cakes' prices outshine the FAQ on delivery.
  const named = termSet(`${best.wordings.join('\n')}\n${best.readText()}`);
  const naming = toWords(startOf(question, QUESTION_CHARS)).filter(({ names }) => names);
  const left = naming.filter(({ text }) => !contentTerms(text).some((term) => named.has(term)));
  return left.length < naming.length ? left.map(({ text }) => text).join(' ') : undefined;
}

/** What a language model may answer a question from, the best first. With none, it is not asked. */
export async function passagesFor(
  finder: Finder,
  scope: SiteScope,
  findings: Findings,
  earlier?: string,
): Promise<Found[]> {
  const { passages } = findings;
  const fits = (found: Found): boolean => htmlToRead(found).length <= CHARS.excerpt;
  if (!passages?.slice(0, 1).every(fits)) return [];
  const query = widen(findings, earlier);
  const wider = query ? (await lookUp(finder, scope, query)).passages : [];
  return inTurns([passages, wider ?? []])
    .filter(fits)
    .slice(0, MOST_PASSAGES);
}
