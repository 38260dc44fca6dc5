import type { Language } from '../../../contract/appearance.ts';
import { toWording } from '../../../contract/personal-details.ts';
import {
  type Asked,
  type FollowUp,
  readFollowUp,
  sharedWith,
} from '../../engine/answering/chat/follow-up.ts';
import { hasWording, recall } from '../../engine/answering/chat/near-miss.ts';
import { splitQuestions } from '../../engine/answering/chat/questions.ts';
import { keyOf, startOf } from '../../engine/text/wording.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Search } from '../search/search.service.ts';
import { type Found, fromMatch } from './found.ts';
import { selectNearMisses } from './near-misses.queries.ts';
import { withoutOldDetails } from './quotable.ts';

export interface Finder {
  deps: Deps;
  search: Search;
  /** That of the translations to answer from. Without it, only originals are. */
  language?: Language;
}

/** What the site has to say to one question. */
export interface Findings extends Asked {
  /** The question as it was written, which may not stand alone. */
  typed: string;
  sure?: Found;
  /** The fingerprint of the answer before, where it left this follow-up open. */
  rejected?: string;
  /** What is worth suggesting, the best first. */
  related: Found[];
  /** What a language model may answer from, the best first. Undefined where the owner has ruled an answer out. */
  passages?: Found[];
}

/** The question before, and the fingerprint of what answered it. */
type Earlier = Asked & { fingerprint?: string };

/** Each may cost half a second. Any beyond are named as not answered. */
const MOST_QUESTIONS = 3;
/** A follow-up is read with this much of the question before it. */
const EARLIER_CHARS = 200;

/** Search's verdict, less what the owner has taught. */
async function lookUpAsTyped(
  { deps, search, language }: Finder,
  scope: SiteScope,
  question: string,
): Promise<Findings> {
  const { verdict, matches } = await withoutOldDetails(
    deps,
    scope,
    await search.retrieve(scope, question, 'chat', language),
  );
  const asked = { question, typed: question };
  const all = matches.map(fromMatch);
  const [best] = all;
  if (!best) return { ...asked, related: [], passages: [] };

  const lessons = (await selectNearMisses(deps.db, scope)).map((row) => ({
    ...row,
    sourceId: row.source_id,
    terms: row.terms.split(' ').filter(Boolean),
  }));
  const taught = await recall(question, best, lessons, search);
  const related = verdict === 'none' ? [] : all.filter((_, at) => at === 0 || matches[at]?.related);
  if (taught) return { ...asked, related: taught === 'same' ? [] : related };
  // Beside a stale FAQ, a model would answer from whatever else is at hand. A card is what the FAQ fell behind.
  const usable = all.filter(
    (found) => !found.stale && (!best.stale || (found.source.cardId && related.includes(found))),
  );
  return {
    ...asked,
    sure: verdict === 'sure' ? best : undefined,
    related,
    passages: verdict === 'none' ? [] : usable,
  };
}

function isVerbatim({ sure, question }: Findings): boolean {
  if (!sure) return false;
  // Brackets count, or "order [number]" would be "my order number".
  return [question, toWording(question)].some((form) => {
    const wordings = sure.wordings.filter((own) => own.includes('[') === form.includes('['));
    return hasWording({ ...sure, wordings }, form);
  });
}

/** The verdict on a question that stands alone. "Where is order [number]?", taken from a gap, holds for any number. */
export async function lookUp(finder: Finder, scope: SiteScope, question: string): Promise<Findings> {
  const findings = await lookUpAsTyped(finder, scope, question);
  const wording = toWording(question);
  if (keyOf(wording) === keyOf(question) || isVerbatim(findings)) return findings;
  const masked = await lookUpAsTyped(finder, scope, wording);
  return isVerbatim(masked) ? { ...masked, question, typed: question } : findings;
}

/**
 * The subject's words were put into the question here, so they find the last answer again whatever is asked of it:
 * "Is it insured?". Whether that text is given a second time depends on what the follow-up itself brings in.
 */
function reconsider(findings: Findings, followUp: FollowUp, { fingerprint }: Earlier): Findings {
  const { sure, related, passages } = findings;
  const last = (sure ? [sure] : related).find((found) => found.fingerprint === fingerprint);
  if (!last || last.stale || last.excerpt !== last.html || !passages || isVerbatim(findings)) return findings;
  const shared = sharedWith(`${last.title}\n${last.readText()}`, followUp);
  if (shared === 'nothing') return { ...findings, sure: undefined, rejected: fingerprint };
  return shared === 'value' ? { ...findings, sure: last } : findings;
}

async function lookUpAfter(
  finder: Finder,
  scope: SiteScope,
  typed: string,
  earlier?: Earlier,
): Promise<Findings> {
  const before = earlier && { ...earlier, question: startOf(earlier.question, EARLIER_CHARS) };
  const followUp = before && (await readFollowUp(typed, before, finder.search));
  if (!earlier || !followUp) return lookUp(finder, scope, typed);
  const found = await lookUp(finder, scope, followUp.question);
  const findings = { ...reconsider(found, followUp, earlier), subject: followUp.subject, typed };
  if (findings.sure || !findings.passages) return findings;
  // An FAQ's very question, such as "How much does it cost?", is answered where the subject has no answer of its own.
  const alone = await lookUp(finder, scope, typed);
  return isVerbatim(alone) || (followUp.mayStandAlone && alone.sure) ? alone : findings;
}

/** The findings for each question in a message, every one read with the question before it. */
export async function lookUpMessage(
  finder: Finder,
  scope: SiteScope,
  message: string,
  earlier?: Earlier,
): Promise<Findings[]> {
  const whole = await lookUpAfter(finder, scope, message, earlier);
  const questions = splitQuestions(message);
  // An FAQ may itself ask two things, and the owner may have ruled out the two together.
  if (questions.length === 1 || isVerbatim(whole) || (!whole.passages && whole.related.length === 0))
    return [whole];

  const parts: Findings[] = [];
  for (const question of questions.slice(0, MOST_QUESTIONS)) {
    const last = parts.at(-1);
    parts.push(
      await lookUpAfter(
        finder,
        scope,
        question,
        last ? { ...last, fingerprint: last.sure?.fingerprint } : earlier,
      ),
    );
  }
  // Halves that mean nothing apart were one question after all.
  if (whole.sure && parts.every(({ sure, passages }) => !sure && passages)) return [whole];
  const rest = questions.slice(MOST_QUESTIONS).join(' ');
  return rest ? [...parts, { question: rest, typed: rest, related: [] }] : parts;
}
