import { type Models, NO_MODELS } from '../../src/server/engine/models/models.ts';
import { type Finding, isSure } from '../../src/server/engine/stale/finding.ts';
import { proposeFix } from '../../src/server/engine/stale/fix.ts';
import { judge } from '../../src/server/engine/stale/judge.ts';
import { recheck } from '../../src/server/engine/stale/recheck.ts';
import { findRelated, outlineChange, outlineFaqs } from '../../src/server/engine/stale/related.ts';
import { type LabelledChange, type LabelledFaq, readChanges } from './changes.ts';
import { embedAll } from './embed.ts';
import { openRememberedModels } from './fit/remembered-models.ts';

interface Outcome {
  faq: LabelledFaq;
  isFlagged: boolean;
  isListed: boolean;
  /** What "Accept fixes" would publish. */
  fix?: string;
}

async function check(models: Models, { card, faqs }: LabelledChange): Promise<Outcome[]> {
  const vectors = await models.embed(faqs.map(({ question }) => question));
  const outlines = outlineFaqs(faqs).map((outline, at) => ({ ...outline, vector: vectors?.[at] }));
  const typed = outlines.filter((_, at) => faqs[at]?.sources.length === 0);
  const related = await findRelated(models, outlineChange(card), typed);
  const results = recheck(
    card,
    outlines.map((outline, at) => ({ ...(faqs[at] as LabelledFaq), related: related.get(outline) })),
  );

  const outcomes: Outcome[] = [];
  for (const [at, faq] of faqs.entries()) {
    const findings: Finding[] = [];
    for (const finding of results[at]?.findings ?? [])
      findings.push(await judge(models, faq.question, finding));
    const sure = findings.filter(isSure);
    const fix = proposeFix(faq, sure)?.answer;
    outcomes.push({ faq, isFlagged: sure.length > 0, isListed: findings.length > 0, fix });
  }
  return outcomes;
}

function isWrongFix({ faq, fix }: Outcome): boolean {
  return fix !== undefined && !faq.mended?.includes(fix.replaceAll('&#39;', "'"));
}

function figuresOf(outcomes: Outcome[]): Record<string, string> {
  const wrong = outcomes.filter(({ faq }) => faq.mended);
  const sameValue = outcomes.filter(({ faq }) => !faq.mended && faq.hasSameValue);
  const others = outcomes.filter(({ faq }) => !faq.mended && !faq.hasSameValue);
  const count = (all: Outcome[], counts: (outcome: Outcome) => boolean): string =>
    `${all.filter(counts).length} of ${all.length}`;
  return {
    'Sure fixes that are wrong': count(
      outcomes.filter(({ fix }) => fix),
      isWrongFix,
    ),
    'Made wrong, and at least listed': count(wrong, ({ isListed }) => isListed),
    'Made wrong, and flagged': count(wrong, ({ isFlagged }) => isFlagged),
    'Same value for something else, flagged': count(sameValue, ({ isFlagged }) => isFlagged),
    'Other answers flagged': count(others, ({ isFlagged }) => isFlagged),
    'Other answers listed': count(others, ({ isListed }) => isListed),
  };
}

/** Makes each change of a card, and looks at what is said of each of its business's answers. */
export async function benchStale(set: 'tuning' | 'reporting'): Promise<void> {
  const { embedder, judges } = await openRememberedModels();
  const models: Models = {
    ...NO_MODELS,
    embed: (texts) => embedAll(embedder, texts),
    rerank: (question, texts) =>
      Promise.all(texts.map(async (text) => (await judges.rerank(question, text)).score)),
  };
  const changes = readChanges(set);
  const beside = changes.filter(({ faqs }) => faqs.some(({ hasSameValue }) => hasSameValue));
  console.log(
    `\nStale check: ${changes.length} changes, ${beside.length} beside answers with the same value`,
  );

  for (const [name, used] of Object.entries({ 'With models': models, 'Without models': NO_MODELS })) {
    const outcomes: Outcome[] = [];
    for (const change of changes) outcomes.push(...(await check(used, change)));
    console.log(name);
    console.table(figuresOf(outcomes));
    for (const outcome of outcomes) {
      const { faq, fix, isListed } = outcome;
      if (isWrongFix(outcome)) console.log(`Wrong fix: ${faq.question} ${fix}`);
      if (faq.mended && !isListed) console.log(`Missed: ${faq.question} ${faq.answer}`);
    }
  }
}
