import type { OpenQuestions } from '../../../contract/open-questions.ts';
import { guessKinds, kindName } from '../../engine/drafting/questions/business-kinds.ts';
import {
  type CommonQuestion,
  commonQuestion,
  commonQuestions,
} from '../../engine/drafting/questions/catalogue.ts';
import { BUSINESS_KINDS, type BusinessKind } from '../../engine/drafting/questions/topics.ts';
import { LANGUAGES } from '../../engine/languages/language.ts';
import { dot } from '../../engine/models/vectors.ts';
import { countShared, termSet } from '../../engine/text/term-sets.ts';
import { keyOf } from '../../engine/text/wording.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Search } from '../search/search.service.ts';
import { createVersionCache } from '../sites/version-cache.service.ts';
import { selectKind, selectPassed } from './open-questions.queries.ts';
import { type Content, readContent } from './open-questions-content.ts';

/** More at once are a chore, not a help. */
const AT_ONCE = 5;
/** Rarer questions are worth a draft where a website answers them, but not the owner's time. */
const MIN_ASKED = 6;
const SAME_MEANING = 0.8;
const MOST_DRAFTS_COMPARED = 100;
const CACHE_BYTES = 1_000_000;

function worthAsking({ id, asked, kinds }: CommonQuestion, kind: BusinessKind | undefined): boolean {
  const suits = kind ? kinds.includes(kind) : kinds.length === BUSINESS_KINDS.length;
  // The questions on phone and mail ask the same as `contact`, more exactly.
  return suits && asked >= MIN_ASKED && id !== 'contact';
}

/** Tells whether an FAQ or a draft is on a topic already, by its question or its other ways to ask. */
async function matchWordings(
  search: Search,
  { faqs }: Content,
): Promise<(topic: CommonQuestion) => Promise<boolean>> {
  const answered = faqs.filter(({ answer }) => answer !== null);
  const wordings = answered.flatMap(({ question, alternates }) => [question, ...alternates]);
  const keys = new Set(await mapInBatches(wordings, async (batch) => batch.map(keyOf), 1000));
  const subjects = await mapInBatches(answered, async (batch) =>
    batch.map(({ question }) => termSet(question)),
  );
  // Search knows what is published, but no drafts.
  const drafts = answered.filter(({ status }) => status === 'draft').slice(0, MOST_DRAFTS_COMPARED);
  const vectors = await search.embed(drafts.map(({ question }) => question));

  return async ({ id, question, alternates, value }) => {
    const inAnyLanguage = LANGUAGES.map((language) => commonQuestion(id, language).question);
    if ([...inAnyLanguage, ...alternates].some((wording) => keys.has(keyOf(wording)))) return true;
    // "What are your prices for puppies?" shows that prices are given. A vaguer topic may share its word with another.
    const terms = termSet(question);
    if (value && terms.size > 0 && subjects.some((subject) => countShared(terms, subject) === terms.size))
      return true;
    const [asked] = (vectors?.length && (await search.embed([question]))) || [];
    return Boolean(asked && vectors?.some((vector) => dot(vector, asked) >= SAME_MEANING));
  };
}

/** Finds what customers of this kind of business ask, and no FAQ, draft or card of the site answers. */
export function createOpenQuestions(
  deps: Deps,
  search: Search,
): (scope: SiteScope) => Promise<OpenQuestions> {
  // Judging one question can take half a second.
  const verdicts = createVersionCache<boolean>(CACHE_BYTES, () => 0);
  const guesses = createVersionCache<BusinessKind[]>(CACHE_BYTES, () => 0);

  return async (scope) => {
    const content = await readContent(deps, scope);
    const { site, faqs, cards, samples, language = 'en' } = content;
    const status = await search.status(scope);
    const models = `${status.search} ${status.answering} ${status.pending > 0}`;

    const stored = await selectKind(deps.db, scope);
    const chosen = BUSINESS_KINDS.find((kind) => kind === stored);
    const kind =
      chosen ?? (await guesses.get(site, models, () => guessKinds(samples, language, search.embed)))[0];

    const hasWording = await matchWordings(search, content);
    async function isAnswered(topic: CommonQuestion): Promise<boolean> {
      if (faqs.length + cards.length === 0) return false;
      return (
        (await hasWording(topic)) || (await search.retrieve(scope, topic.question, 'all')).verdict === 'sure'
      );
    }

    const passed = await selectPassed(deps.db, scope);
    const topics = commonQuestions(language);
    const unchecked = topics.filter((topic) => worthAsking(topic, kind) && !passed.has(topic.id));
    const questions: OpenQuestions['questions'] = [];
    while (questions.length < AT_ONCE) {
      const topic = unchecked.shift();
      if (!topic) break;
      if (!(await verdicts.get(site, `${models} ${topic.question}`, () => isAnswered(topic))))
        questions.push({ topic: topic.id, question: topic.question });
    }

    return {
      questions,
      more: unchecked.length > 0,
      passed: topics.flatMap(({ id, question }) => {
        const reason = passed.get(id);
        return reason ? { topic: id, question, reason } : [];
      }),
      kind: kind ?? null,
      guessed: !chosen && kind !== undefined,
      // The dashboard is in English.
      kinds: BUSINESS_KINDS.map((kind) => ({ kind, name: kindName(kind, 'en') })),
      language: content.language ?? null,
    };
  };
}
