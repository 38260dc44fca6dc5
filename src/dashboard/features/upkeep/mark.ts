const TAG = /(<[^>]*>)/;
const BREAKS_LINE = /^<\/?(?:p|br|li|h\d|t[dh]|pre|blockquote)\b/;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '(?:"|&quot;)' };

/** Finds a text in HTML source, but not inside a longer word or number: "30 days" is not in "130 days". */
function patternFor(text: string): string {
  const source = text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character)
    .replace(/\s+/g, '\\s*');
  return `${/^\w/.test(text) ? '(?<!\\w|\\d[.,](?=\\d))' : ''}${source}${/\w$/.test(text) ? '(?!\\w|(?<=\\d)[.,]\\d)' : ''}`;
}

/** Sanitised HTML with the texts marked, also where they run across tags or are the address of a link. */
export function markTexts(html: string, texts: string[]): string {
  const patterns = texts
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map(patternFor);
  if (patterns.length === 0) return html;
  const anyText = new RegExp(patterns.join('|'), 'g');
  const address = new RegExp(`href="(?:mailto:|tel:|sms:)?(?:${patterns.join('|')})["?]`);
  const parts = html.split(TAG);
  const shown = parts.map((part, index) => (index % 2 === 0 ? part : BREAKS_LINE.test(part) ? '\n' : ''));
  const spans = [...shown.join('').matchAll(anyText)].map(
    ({ 0: text, index }) => [index, index + text.length] as const,
  );
  let offset = 0;
  let inMarkedLink = false;

  return parts
    .map((part, index) => {
      const start = offset;
      offset += shown[index]?.length ?? 0;
      if (index % 2 === 1) {
        if (/^<\/?a\b/.test(part)) inMarkedLink = address.test(part);
        return part;
      }
      if (!part.trim()) return part;
      if (inMarkedLink) return `<mark>${part}</mark>`;
      const own = spans.filter(([from, to]) => from < offset && to > start);
      return own.reduceRight((text, [from, to]) => {
        const [open, close] = [Math.max(0, from - start), to - start];
        return `${text.slice(0, open)}<mark>${text.slice(open, close)}</mark>${text.slice(close)}`;
      }, part);
    })
    .join('');
}

const WORD = /\p{sc=Han}|\d+(?:[.,:]\d+)*|(?:(?!\p{sc=Han})[\p{L}\p{M}])+|\s+|./gu;

/** `text` in three parts: the start that it shares with `other`, what differs, and the end that they share. */
export function splitAtChange(text: string, other: string): [string, string, string] {
  const [own, others] = [text.match(WORD) ?? [], other.match(WORD) ?? []];
  const most = Math.min(own.length, others.length);
  let [head, tail] = [0, 0];
  while (head < most && own[head] === others[head]) head++;
  while (head + tail < most && own.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const end = own.length - tail;
  return [own.slice(0, head).join(''), own.slice(head, end).join(''), own.slice(end).join('')];
}
