import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { escapeHtml } from '../../src/contract/escape-html.ts';
import { parseConfig, readEnvironment } from '../../src/server/config.ts';
import { readClaims } from '../../src/server/engine/facts/claims.ts';
import { type ClaimModels, judgeClaims } from '../../src/server/engine/facts/judge-claims.ts';
import { doubtsAbout } from '../../src/server/engine/llm/support.ts';
import { loadChecker } from '../../src/server/engine/models/checker.ts';
import { PINNED } from '../../src/server/engine/models/pinned.ts';
import { htmlToText } from '../../src/server/engine/reading/plain-text.ts';
import { type CheckClaims, flagsFor } from '../../src/server/features/authoring/flags.ts';
import { fetchModel } from '../../src/server/features/search/model-download.ts';
import { modelNames } from '../../src/server/features/search/models.ts';
import { openEmbedder } from './embed.ts';
import { type Half, readLines } from './sets.ts';

// The sets in claims/ are model-written and model-labelled. The reporting sets were written before the check.

const business = z.object({
  card: z.string(),
  claims: z.array(z.object({ change: z.string(), reworded: z.string(), changed: z.string() })),
});

async function openModels(): Promise<ClaimModels | undefined> {
  const config = parseConfig(readEnvironment());
  const embedder = modelNames(config).reranker && (await openEmbedder());
  if (!embedder) return undefined;
  const vectors = new Map<string, Float32Array>();
  return {
    async embed(texts) {
      for (const text of texts) if (!vectors.has(text)) vectors.set(text, await embedder.embed(text));
      return texts.flatMap((text) => vectors.get(text) ?? []);
    },
    infer: await loadChecker(await fetchModel(config, PINNED.checker.name), 'WebAssembly'),
  };
}

async function isFlagged(text: string, card: string, checkClaims?: CheckClaims): Promise<boolean> {
  const draft = { answer: `<p>${escapeHtml(text)}</p>`, doubts: doubtsAbout(text, htmlToText(card)) };
  return (await flagsFor(draft, [{ title: '', detail: card }], checkClaims)).length > 0;
}

async function countFlagged(set: string, checkClaims?: CheckClaims): Promise<Record<string, string>> {
  const tally = new Map<string, boolean[]>();
  const file = fileURLToPath(new URL(`claims/${set}.jsonl`, import.meta.url));
  for (const { card, claims } of readLines(file, business)) {
    for (const { change, reworded, changed } of claims) {
      const [wrongly, rightly] = [
        await isFlagged(reworded, card, checkClaims),
        await isFlagged(changed, card, checkClaims),
      ];
      for (const [row, flagged] of Object.entries({ TRUE: wrongly, CHANGED: rightly, [change]: rightly }))
        tally.set(row, [...(tally.get(row) ?? []), flagged]);
    }
  }
  return Object.fromEntries(
    [...tally].map(([row, all]) => [row, `${all.filter(Boolean).length}/${all.length}`]),
  );
}

/** Flags answers as if a language model had written them from a card. */
export async function benchClaims(half: Half): Promise<void> {
  const models = await openModels();
  const checkWith =
    (models?: ClaimModels): CheckClaims =>
    (answer, sources) =>
      judgeClaims(readClaims(answer, sources), models);
  const name = half === 'working' ? 'tuning' : 'reporting';
  for (const set of [name, `${name}-other-languages`]) {
    console.log(`Answers flagged in ${set} (targets: 0.90 of the changed, at most 0.05 of the true)`);
    console.table({
      ...(models && { Askwell: await countFlagged(set, checkWith(models)) }),
      'ANSWER_MODELS=off': await countFlagged(set, checkWith()),
      'Without the check of claims': await countFlagged(set),
    });
  }
}
