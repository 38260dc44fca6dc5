import { storable } from '../../../contract/fields.ts';
import { inWorker } from '../workers/pool.ts';
import { foreignImages, isBlank, sanitize } from './sanitize.ts';

/** Below this many characters the work takes a few milliseconds, less than the trip to a worker. */
const INLINE_CHARS = 30_000;

/** Programs send plain text too, whose line breaks HTML would swallow. */
function keepLineBreaks(input: string): string {
  if (/<[a-z/!]/i.test(input) || !input.trim().includes('\n')) return input;
  const paragraphs = input.trim().split(/\r?\n\s*\n/);
  return paragraphs.map((paragraph) => `<p>${paragraph.replace(/\r?\n/g, '<br>')}</p>`).join('');
}

/** "Anna <anna@example.com>" and "<https://example.com>" would be dropped as unknown tags. */
function keepAddresses(input: string): string {
  return input.replace(/<((?:https?:\/\/|www\.|[\w.+:-]{1,80}@)[^\s<>"]{1,2000})>/gi, '&lt;$1&gt;');
}

export function cleanAll(inputs: string[], copies: ReadonlyMap<string, string>): string[] {
  return inputs.map((input) => {
    const html = storable(sanitize(keepLineBreaks(keepAddresses(input)), copies));
    return isBlank(html) ? '' : html;
  });
}

export function findAllImages(inputs: string[]): string[] {
  return [...new Set(inputs.flatMap(foreignImages))];
}

function isSmall(inputs: string[]): boolean {
  return inputs.length < 50 && inputs.reduce((sum, input) => sum + input.length, 0) < INLINE_CHARS;
}

/** Sanitises each text without stalling the event loop. One that shows nothing becomes empty. */
export async function cleanHtml(
  inputs: string[],
  copies: ReadonlyMap<string, string> = new Map(),
): Promise<string[]> {
  return isSmall(inputs) ? cleanAll(inputs, copies) : inWorker(import.meta.url, cleanAll)(inputs, copies);
}

export async function findForeignImages(inputs: string[]): Promise<string[]> {
  const withImages = inputs.filter((input) => /<img/i.test(input));
  return isSmall(withImages)
    ? findAllImages(withImages)
    : inWorker(import.meta.url, findAllImages)(withImages);
}
