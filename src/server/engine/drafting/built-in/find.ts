import type { Passage } from '../../reading/passages.ts';
import { collapseSpace, textOf } from '../../reading/plain-text.ts';
import { type HtmlElement, isList, rawText } from '../../reading/tree.ts';
import type { CardText } from '../writer.ts';
import { endsWithColon } from './answer.ts';
import type { Finding, Part } from './finding.ts';
import { isTopic, questionFromHeading, subjectOf, withSubject } from './from-heading.ts';
import { findInSentences } from './from-sentences.ts';
import { heldQuestion, isQuestion, runInQuestion } from './held-questions.ts';
import { toParts } from './parts.ts';
import type { Phrasebook } from './phrasebooks/phrasebook.ts';
import { toThoughts } from './thoughts.ts';

const LABEL = /^([^:\n]{3,30}?)(?: ?: ?| [-–—] )\S/;
const MAX_SHORT_CARD = 700;

/** Everything that a passage answers, surest first. */
export function findQuestions(
  card: CardText,
  passage: Passage,
  phrasebook: Phrasebook | undefined,
): Finding[] {
  const parts = toParts(card.title, passage, phrasebook);
  const cardStart = collapseSpace(card.text.slice(0, 300));
  // A title heads only the text that opens the card.
  const opensSection =
    !passage.continued &&
    (passage.headings.length > 0 || cardStart.startsWith(collapseSpace(passage.text.slice(0, 100))));
  const findings = parts.flatMap((part, index) => findInPart(part, index > 0 || opensSection, phrasebook));
  if (findings.length > 0 || !phrasebook) return findings;

  const [part] = parts;
  const isWholeCard = card.text.length <= MAX_SHORT_CARD && passage.text.length >= card.text.length * 0.8;
  const subject = part && parts.length === 1 && isWholeCard ? subjectOf(part.trail, phrasebook) : undefined;
  return part && subject && passage.text.length >= 30
    ? [{ question: phrasebook.aboutQuestion(subject, passage.text), blocks: part.blocks }]
    : [];
}

function findInPart(part: Part, isHeaded: boolean, phrasebook: Phrasebook | undefined): Finding[] {
  const { trail, blocks } = part;
  if (blocks.length === 0) return [];
  const text = textOf(blocks);
  const thoughts = toThoughts(
    blocks,
    phrasebook,
    (line) => isQuestion(line) || hasTopicLabel(line, phrasebook),
  );

  const held = isHeaded ? heldQuestion(trail.at(-1) ?? '', phrasebook) : undefined;
  if (held) return [{ question: withSubject(held, trail.slice(0, -1), phrasebook), blocks }];

  // A section that ends on a colon only introduces the sections under it.
  const canAnswerWhole =
    phrasebook &&
    isHeaded &&
    !endsWithColon(blocks.at(-1)) &&
    !thoughts.some((thought) => runInQuestion(thought, phrasebook));
  const question = canAnswerWhole ? questionFromHeading(part, phrasebook) : undefined;
  // The catalogue is less sure than a heading, so it serves only where that gave no question.
  const rules = question && phrasebook ? { ...phrasebook, recognise: undefined } : phrasebook;
  const details = joinNeighbours(thoughts.map((thought) => findInThought(thought, trail, rules)));
  if (!question) return details;
  if (blocks.every(isList)) return [{ question, blocks }];
  const isNarrower = (detail: Finding): boolean =>
    !text.startsWith(textOf(detail.blocks).slice(0, 80)) && textOf(detail.blocks).length < text.length * 0.7;
  return [{ question, blocks }, ...details.filter(isNarrower)];
}

/** Paragraphs in a row that answer the same question make one answer. */
function joinNeighbours(byThought: Finding[][]): Finding[] {
  const joined: Finding[] = [];
  byThought.forEach(([first, ...others], index) => {
    const last = byThought[index - 1]?.length ? joined.at(-1) : undefined;
    if (first && last?.question === first.question) last.blocks = [...last.blocks, ...first.blocks];
    else if (first) joined.push(first);
    joined.push(...others);
  });
  return joined;
}

function findInThought(
  thought: HtmlElement[],
  trail: string[],
  phrasebook: Phrasebook | undefined,
): Finding[] {
  const runIn = runInQuestion(thought, phrasebook);
  if (runIn) return [{ ...runIn, question: withSubject(runIn.question, trail, phrasebook) }];
  if (!phrasebook) return [];
  const label = LABEL.exec(rawText(thought))?.[1];
  const question =
    label &&
    isTopic(label, phrasebook) &&
    questionFromHeading({ trail: [label], blocks: thought }, phrasebook);
  return question ? [{ question, blocks: thought }] : findInSentences(thought, trail, phrasebook);
}

function hasTopicLabel(line: string, phrasebook: Phrasebook | undefined): boolean {
  const label = LABEL.exec(line)?.[1];
  return label !== undefined && phrasebook !== undefined && isTopic(label, phrasebook);
}
