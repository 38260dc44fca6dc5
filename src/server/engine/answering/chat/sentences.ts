import { marked } from 'marked';
import { simplifyHtml } from '../../llm/markup.ts';
import { WriterError } from '../../llm/writer-error.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import { sentenceBreaks } from '../../text/sentences.ts';

const LONGEST_REPLY = 2000;
const BLOCK_TAG = /<\/?(?:p|br|div|ul|ol|li|h\d|table|tr)\b[^<>]*>|^```.*\n/gim;

/** Gathers a stream's pieces into whole sentences. One that starts a line starts with its line break. */
export async function* toSentences(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let written = '';
  let text = '';
  let start = 0;
  const upTo = (end: number): string =>
    (/\n\s*$/.test(text.slice(0, start)) ? '\n' : '') + text.slice(start, end).trim();

  for await (const piece of pieces) {
    written += piece;
    if (written.length > LONGEST_REPLY) throw new WriterError('reply', 'Its reply was too long for a chat.');
    // Models slip into HTML whatever they are asked for. A tag that is still arriving waits.
    text = written
      .replace(/<li>/gi, '\n- ')
      .replace(BLOCK_TAG, '\n')
      .replace(/<\/?[a-z][^<>]*$|<\/?$/i, '');
    for (const end of sentenceBreaks(text).filter((offset) => offset > start)) {
      yield upTo(end);
      start = end;
    }
  }
  yield upTo(text.length);
}

function bare(address: string): string {
  return address.replace(/^(?:https?:\/\/|mailto:|tel:|sms:|\W+)|(?<!\W)\W+$/gi, '');
}

/** Turns a model's sentence into inline HTML. Of a link that the source lacks, only the words stay. */
export function withLinksOf(sourceHtml: string): (sentence: string) => string {
  const linked = new Map<string, string>();
  simplifyHtml(sourceHtml, (href) => linked.set(bare(href), href) && href);
  const writtenOut = new Set(
    htmlToText(sourceHtml)
      .split(/\s/)
      .filter((word) => /\w[.@]\w/.test(word))
      .map(bare),
  );

  return (sentence) => {
    const line = sentence
      .trim()
      .replace(/^#+ /, '')
      .replace(/^[-*] /, '• ');
    const html = marked.parseInline(line, { async: false }).replaceAll('**', '');
    return simplifyHtml(
      html,
      (href) => linked.get(bare(href)) ?? (writtenOut.has(bare(href)) ? href : undefined),
    );
  };
}
