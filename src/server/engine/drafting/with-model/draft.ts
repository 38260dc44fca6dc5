import { replyTokens } from '../../llm/budget.ts';
import { languageOf } from '../../llm/language.ts';
import { windowTooSmall } from '../../llm/request.ts';
import { promptTokens } from '../../llm/tokens.ts';
import type { Model } from '../../llm/types.ts';
import { WriterError } from '../../llm/writer-error.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import type { Draft, DraftRequest } from '../writer.ts';
import { type DraftContext, draftPrompt, faqLimit, faqsSchema } from './draft-prompt.ts';
import { parseFaqs, type RepliedFaq } from './faq-reply.ts';
import { toPieces } from './pieces.ts';
import { toDraft } from './to-draft.ts';

const MIN_PIECE_TOKENS = 100;
/** "Yes, we do." rightly answers many questions. */
const SHORT_ANSWER_CHARS = 40;

export async function draftFaqs(model: Model, { card, passage, signal }: DraftRequest): Promise<Draft[]> {
  const { contextTokens } = model;
  const language = languageOf(passage.text) ?? languageOf(card.text);
  const context: DraftContext = { card, passage, language, contextTokens };
  const maxTokens = replyTokens(contextTokens);
  const room = contextTokens - maxTokens - promptTokens(draftPrompt(context, '', 2));
  if (room < MIN_PIECE_TOKENS) throw windowTooSmall(contextTokens);

  const faqs: RepliedFaq[] = [];
  for (const html of toPieces(passage, room)) {
    const limit = faqLimit(htmlToText(html));
    const reply = await model.complete({
      ...draftPrompt(context, html, limit),
      audience: 'owner',
      maxTokens,
      temperature: 0.2,
      json: { name: 'faqs', schema: faqsSchema(limit) },
      signal,
    });
    faqs.push(...parseFaqs(reply));
  }

  const drafts = faqs.flatMap((faq) => toDraft(faq, context) ?? []);
  if (faqs.length > 0 && drafts.length === 0) {
    throw new WriterError(
      'reply',
      "What the language model wrote broke off or wasn't in the card's language, so it wasn't used.",
    );
  }
  return withoutRepeats(drafts);
}

function withoutRepeats(drafts: Draft[]): Draft[] {
  const key = (question: string): string => question.toLowerCase().replace(/[\p{P}\s]/gu, '');
  const seen = new Set<string>();
  const answers = new Set<string | null>();
  return drafts.filter(({ question, answer }) => {
    const isRepeat =
      seen.has(key(question)) || ((answer?.length ?? 0) > SHORT_ANSWER_CHARS && answers.has(answer));
    seen.add(key(question));
    answers.add(answer);
    return !isRepeat;
  });
}
