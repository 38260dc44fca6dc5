const SENTENCE_END = /[.!?…؟।]{1,4}["'”’»)\]]{0,3}\s+|[。！？]{1,4}[」』”’）]{0,3}\s*|\n\s*/g;

const ABBREVIATIONS = new Set(
  (
    'mr mrs ms dr dra prof st ave rd inc ltd co corp vs approx dept est tel ext incl excl ' +
    'bzw ca ggf inkl zzgl nr str evtl vgl usw mwst abs mme mlle env av sr sra srta avda ud uds aprox ej'
  ).split(' '),
);

const SHORT_MONTH = /^(?:Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)$/;

/** Splits at sentence ends and line breaks. Each sentence is a trimmed substring of `text`. */
export function splitSentences(text: string): string[] {
  const starts = [0, ...sentenceBreaks(text)];
  return starts.map((start, index) => text.slice(start, starts[index + 1]).trim()).filter(Boolean);
}

/**
 * The offsets at which the second and later sentences start. `Intl.Segmenter` is quadratic on Node 20, and
 * breaks after "Dr." and "z. B.".
 */
export function sentenceBreaks(text: string): number[] {
  const breaks: number[] = [];
  for (const match of text.matchAll(SENTENCE_END)) {
    const next = match.index + match[0].length;
    if (next < text.length && endsSentence(text, match.index, match[0])) breaks.push(next);
  }
  return breaks;
}

function endsSentence(text: string, at: number, mark: string): boolean {
  if (/[\n。！？]/.test(mark)) return true;
  if (/\p{Ll}/u.test(text.charAt(at + mark.length))) return false;
  if (!/^\.\s/.test(mark)) return true;
  const before = text.slice(Math.max(0, at - 16), at);
  const word = /[\p{L}\p{N}.'’]*$/u.exec(before)?.[0] ?? '';
  const isInitials = /^(?:\p{L}\.)*[\p{Lu}\p{Ll}]$/u.test(word) && !/^[ap]\.m$/i.test(word);
  const isOrdinal = /(?:^|\n|\b(?:am|vom|zum|dem|den|ab|bis) )\d{1,2}$/.test(before);
  const isMonth = SHORT_MONTH.test(word) && /\d/.test(text.charAt(at + mark.length));
  return !isInitials && !isOrdinal && !isMonth && !ABBREVIATIONS.has(word.toLowerCase());
}
