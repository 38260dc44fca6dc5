import type { Prompt } from './types.ts';

const TOKENS_PER_MESSAGE = 8;
const TOKENS_PER_PROMPT = 48;
const RUNS = /( ?[A-Z]?[a-z]+)|./gsu;

/**
 * Errs high, because the model's tokenizer is unknown and Ollama cuts an overlong prompt silently. Only
 * words in ASCII letters are assumed to merge. A small vocabulary spends a token on every byte of the rest.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [run, word] of text.matchAll(RUNS)) {
    if (!word) tokens += Buffer.byteLength(run);
    else tokens += Math.ceil(word.length / (word.startsWith(' ') ? 2.5 : 1.5));
  }
  return tokens;
}

export function promptTokens({ system, turns }: Prompt): number {
  const contents = [system, ...turns.map((turn) => turn.content)];
  return contents.reduce((sum, text) => sum + estimateTokens(text) + TOKENS_PER_MESSAGE, TOKENS_PER_PROMPT);
}

/** The longest start of `text` that fits, never ending inside a character. */
export function clipToTokens(text: string, maxTokens: number): string {
  let fits = 0;
  let tooLong = Math.min(text.length, maxTokens * 3) + 1;
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (estimateTokens(text.slice(0, middle)) <= maxTokens) fits = middle;
    else tooLong = middle;
  }
  return text.slice(0, fits).replace(/[\ud800-\udbff]$/, '');
}
