import { LRUCache } from 'lru-cache';
import { isAside, passesChecks } from '../../engine/drafting/checks.ts';
import type { Outline } from '../../engine/drafting/outline/part.ts';
import { isDetailsTitle } from '../../engine/drafting/outline/part.ts';
import { createDrafter } from '../../engine/drafting/own-words/drafter.ts';
import { guessKinds } from '../../engine/drafting/questions/business-kinds.ts';
import type { BusinessKind } from '../../engine/drafting/questions/topics.ts';
import type { Draft, LlmWriter, Writer } from '../../engine/drafting/writer.ts';
import { detectLanguage } from '../../engine/text/detect-language.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findCards, type StoredCard } from '../knowledge/cards.service.ts';
import type { Search } from '../search/search.service.ts';
import { readOutline, readPassages, readText } from './read-card.ts';

/** Every card's sections are read before any single statement, since a whole section is the better answer. */
export const ROUNDS = ['sections', 'extras'] as const;
export type Round = (typeof ROUNDS)[number];

/** One step of the work: it is done once, and its drafts are stored together. */
export interface Reading {
  key: string;
  round: Round;
  /** What keywords are planned by. */
  subjects: { question: string; text: string }[];
  /** Undefined where the passage should be tried again next time. */
  draft(): Promise<Draft[] | undefined>;
}

const CARDS_TO_GUESS_BY = 8;
const PARTS_A_READING = 20;
const KEPT_OUTLINE_CHARS = 2_000_000;

async function kindsOf(deps: Deps, run: JobRun, search: Search, cardIds: string[]): Promise<BusinessKind[]> {
  const texts: string[] = [];
  for (const id of cardIds.slice(0, CARDS_TO_GUESS_BY)) {
    for (const card of await findCards(deps, run.scope, [id])) {
      if (!isDetailsTitle(card.title)) texts.push(`${card.title}\n${(await readText(card)).text}`);
    }
  }
  return guessKinds(texts, detectLanguage(texts.join('\n')) ?? 'en', search.embed);
}

async function readingsByModel(
  card: StoredCard,
  writer: LlmWriter,
  search: Search,
  { signal }: JobRun,
): Promise<Reading[]> {
  const text = await readText(card);
  const language = detectLanguage(text.text);
  const passages = await readPassages(card, writer.passageChars);
  return passages
    .filter(({ headings }) => !headings.some((heading) => isAside(heading, language)))
    .map((passage) => {
      const question = passage.headings.at(-1) ?? '';
      // A section tends to give one FAQ. Without headings each longer paragraph may.
      const paragraphs = question
        ? [passage.text]
        : passage.text.split('\n').filter((line, index) => index === 0 || line.length > 40);
      return {
        key: sha256(JSON.stringify([writer.kind, card.title, passage.headings, passage.text])),
        round: 'extras',
        subjects: paragraphs.map((paragraph) => ({ question, text: paragraph })),
        async draft() {
          const drafts = await writer.draft({ card: text, passage, signal });
          const checked: Draft[] = [];
          for (const draft of drafts) if (await passesChecks(draft, language, search)) checked.push(draft);
          return drafts.length > 0 ? checked : undefined;
        },
      };
    });
}

/** Gives a function that lists a card's readings. A change of writer or of models gives every passage another. */
export async function planReadings(
  deps: Deps,
  run: JobRun,
  writer: Writer,
  search: Search,
  cardIds: string[],
): Promise<(card: StoredCard) => Promise<Reading[]>> {
  const status = await search.status(run.scope);
  const drafter = createDrafter(search, await kindsOf(deps, run, search, cardIds), run.signal);
  const outlines = new LRUCache<string, Outline>({ maxSize: KEPT_OUTLINE_CHARS });
  const keyOf = (read: unknown): string => sha256(JSON.stringify([status.search, status.answering, read]));

  return async (card) => {
    const { id, hash, title, detail, url } = card;
    if (writer.kind === 'llm' && !isDetailsTitle(title)) return readingsByModel(card, writer, search, run);
    const outline = outlines.get(id + hash) ?? (await readOutline({ title, detail, url }));
    outlines.set(id + hash, outline, { size: detail.length + 1 });

    const readings = outline.parts.map(
      (part): Reading => ({
        key: keyOf(part),
        round: 'sections',
        subjects: part.thoughts
          .slice(0, (part.held ?? part.topic ?? part.subject) ? 1 : undefined)
          .map(({ text }) => ({ question: part.held ?? part.heading, text })),
        draft: () => drafter.fromPart(part),
      }),
    );
    for (let at = 0; at < outline.statements.length; at += PARTS_A_READING) {
      const parts = outline.statements.slice(at, at + PARTS_A_READING);
      readings.push({
        key: keyOf(parts),
        round: 'extras',
        subjects: [],
        draft: () => drafter.fromStatements(parts),
      });
    }
    return readings;
  };
}
