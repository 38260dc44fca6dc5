import { readFileSync } from 'node:fs';
import { marked } from 'marked';
import type { CardVersions } from '../../src/server/engine/stale/card-change.ts';
import type { CheckedFaq } from '../../src/server/engine/stale/recheck.ts';

// The files' format is in changes/README.md.

export interface LabelledFaq extends CheckedFaq {
  /** Set if the change makes the answer wrong: the answer as it should be, in its own spelling and in the card's. */
  mended?: string[];
  hasSameValue: boolean;
}

export interface LabelledChange {
  card: CardVersions;
  faqs: LabelledFaq[];
}

const MARK = /\[(\d)([:=]) (.*?)(?: > (.*?))?\]/g;
const FAQ = /^(typed|other|quoting (\d+)): (.*?) \| (.*)$/;

function after(text: string, change?: string, spelling?: string): string {
  return text.replace(MARK, (_, id, __, old, now) => (id === change && now ? (spelling ?? now) : old));
}

function toHtml(lines: string[]): string {
  const rows = lines.filter((line) => line.startsWith('|'));
  const table = rows.toSpliced(1, 0, rows[0]?.replace(/[^|]+/g, '-') ?? '').join('\n');
  const blocks = [table, ...lines.filter((line) => !rows.includes(line))];
  return marked.parse(blocks.join('\n\n'), { async: false });
}

function readBusiness(text: string): LabelledChange[] {
  const [title = '', ...rest] = text.trim().split('\n');
  const lines = rest.filter((line) => !FAQ.test(line));
  const htmlAfter = (change?: string): string => toHtml(lines.map((line) => after(line, change)));

  return [...lines.join('\n').matchAll(MARK)].map(([, change, , , now]) => ({
    card: { id: 'card', title: title.slice(2), before: htmlAfter(), after: htmlAfter(change) },
    faqs: rest.slice(lines.length).map((line, id) => {
      const [, origin, quoted, question = '', answer = ''] = FAQ.exec(line) ?? [];
      const quote = after(lines[Number(quoted) - 1] ?? answer).replaceAll('|', ' ');
      return {
        id,
        question,
        answer: after(answer),
        sources: origin === 'typed' ? [] : [{ cardId: quoted ? 'card' : 'other', quote }],
        flags: [],
        findings: [],
        mended: answer.includes(`[${change}:`)
          ? [after(answer, change), after(answer, change, now)]
          : undefined,
        hasSameValue: answer.includes(`[${change}=`),
      };
    }),
  }));
}

export function readChanges(set: 'tuning' | 'reporting'): LabelledChange[] {
  return readFileSync(new URL(`changes/${set}.txt`, import.meta.url), 'utf8')
    .split('\n\n')
    .flatMap(readBusiness);
}
