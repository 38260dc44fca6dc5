import { readProse } from '../../facts/prose.ts';
import { splitSentences } from '../../text/sentences.ts';
import { countShared, termSet } from '../../text/term-sets.ts';
import { startOf } from '../../text/wording.ts';

const HEADINGS = /<(h[1-6]|th)\b.*?<\/\1>/gs;
/** Fewer characters may well stand in another place too. */
const TELLING_CHARS = 20;
const LONGEST_CHARS = 100;

/** Words by which an excerpt is found again in its whole. A browser finds them only within one block or cell. */
export function findingWords(excerpt: string, question: string): string | undefined {
  const pieces = readProse(excerpt.replace(HEADINGS, '')).text.split(/[\t…]/).flatMap(splitSentences);
  const asked = termSet(question);
  const worth = (piece: string): number =>
    countShared(asked, termSet(piece)) + Math.min(1, piece.length / TELLING_CHARS);
  const [piece] = pieces.sort((a, b) => worth(b) - worth(a));
  return piece && startOf(piece, LONGEST_CHARS);
}

/** The address with a text fragment, which makes a browser scroll to the words and mark them. */
export function withTextFragment(url: string, words: string): string {
  const [address = ''] = url.split(':~:');
  const text = encodeURIComponent(words).replaceAll('-', '%2D');
  return `${address}${address.includes('#') ? '' : '#'}:~:text=${text}`;
}
