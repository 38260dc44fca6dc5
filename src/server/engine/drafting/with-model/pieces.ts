import { escapeHtml } from '../../../../contract/escape-html.ts';
import { htmlForModel } from '../../llm/markup.ts';
import { estimateTokens } from '../../llm/tokens.ts';
import { type Passage, toPassages } from '../../reading/passages.ts';

/** A passage's HTML as a model reads it, in as few pieces of at most `maxTokens` as are needed. */
export function toPieces(passage: Pick<Passage, 'html' | 'text'>, maxTokens: number): string[] {
  if (!passage.text.trim()) return [];
  const html = htmlForModel(passage.html);
  const tokens = estimateTokens(html);
  if (tokens <= maxTokens) return [html];
  const maxChars = Math.floor(passage.text.length * (maxTokens / tokens) * 0.9);
  const parts = toPassages(html, Math.max(1, maxChars));
  const canSplit = maxChars >= 20 && parts.every((part) => part.text.length < passage.text.length);
  if (canSplit) return parts.flatMap((part) => toPieces(part, maxTokens));
  return sliceText(passage.text, maxTokens);
}

/** For markup so heavy that it leaves no room for words. A character costs at most six tokens, escaped. */
function sliceText(text: string, maxTokens: number): string[] {
  return (text.match(new RegExp(`.{1,${Math.floor(maxTokens / 6)}}`, 'gsu')) ?? []).map(escapeHtml);
}
