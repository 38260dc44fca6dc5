import { escapeHtml } from '../../../../../contract/escape-html.ts';
import { isEnglishCompound } from '../../../languages/en/common-words.ts';

export interface LinkedText {
  text: string;
  links: { start: number; end: number; href: string }[];
}

export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}。、，]$/u;
const ADDRESS = /@|:\/\/|\p{L}\.\p{L}{2}/u;

/** Whether the hyphen at a line's end belongs to the word, or was only put there to break it. */
function keepsHyphen(before: string, after: string, vocabulary: Set<string>): boolean {
  const [head, tail] = [/\p{L}+$/u.exec(before)?.[0].toLowerCase(), /^\p{Ll}+/u.exec(after)?.[0]];
  // No typesetter breaks a word after one letter.
  if (!head || !tail || head.length === 1 || ADDRESS.test(before + after)) return true;
  if (vocabulary.has(`${head}-${tail}`)) return true;
  return !vocabulary.has(head + tail) && isEnglishCompound(head, tail);
}

function withEnd(text: string, next: string, vocabulary: Set<string>): string {
  const word = /\S*$/.exec(text.slice(-200))?.[0] ?? '';
  if (word.endsWith('\u00ad')) return text.slice(0, -1);
  if (!/.[-‐]$/.test(word)) return !text || UNSPACED.test(word.slice(-2)) ? text : `${text} `;
  return keepsHyphen(word.slice(0, -1), next.split(' ')[0] ?? '', vocabulary) ? text : text.slice(0, -1);
}

/** Lines as one text. `vocabulary` holds the document's words in lower case. */
export function joinLines(lines: LinkedText[], vocabulary: Set<string>): LinkedText {
  const joined: LinkedText = { text: '', links: [] };
  lines.forEach(({ text, links }, index) => {
    const offset = joined.text.length;
    const next = lines[index + 1];
    joined.text += next ? withEnd(text, next.text, vocabulary) : text;
    for (const { start, end, href } of links) {
      const last = joined.links.at(-1);
      if (last?.href === href && offset + start - last.end < 2) last.end = offset + end;
      else joined.links.push({ start: offset + start, end: offset + end, href });
    }
  });
  return joined;
}

export function toLinkedHtml({ text, links }: LinkedText, from = 0): string {
  let [html, done] = ['', from];
  for (const { start, end, href } of links.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    const inside = escapeHtml(text.slice(Math.max(done, start), end));
    html += `${escapeHtml(text.slice(done, start))}<a href="${escapeHtml(href)}">${inside}</a>`;
    done = end;
  }
  return html + escapeHtml(text.slice(done));
}
