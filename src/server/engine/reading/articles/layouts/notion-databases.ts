import { escapeHtml } from '../../../../../contract/escape-html.ts';
import { groupBy } from '../../../group-by.ts';
import { keyOf } from '../../../text/wording.ts';
import { toBlocks } from '../../blocks.ts';
import { csvToRows } from '../../faqs/csv.ts';
import { findField, toTags } from '../../faqs/fields.ts';
import { standingReader } from '../../faqs/status.ts';
import type { LeftOut } from '../../left-out.ts';
import { parseHtml, rawText, toHtml } from '../../tree.ts';
import type { Page } from '../read-page.ts';

/** Gives a database's page what its row says of it. */
export type Database = (page: Page) => Page;

/** The last step of Notion's own kind of status. */
const FINISHED = /^(?:published|done|completed?)$/i;

/** In Markdown, a row's page opens with a line for each property that has a value. */
function withoutProperties(html: string, names: string[], row: string[]): string {
  const lines = names.flatMap((name, at) => (at > 0 && row[at]?.trim() ? keyOf(name) : []));
  const blocks = toBlocks(parseHtml(html));
  const isProperty = (line: string): boolean => lines.includes(keyOf(/^[^:]+(?=:)/.exec(line)?.[0] ?? ''));
  const listed = blocks.map((block) => rawText([block]).split('\n').filter(isProperty).length);
  if (!listed[0]) return html;
  // A value may hold paragraphs of its own.
  let [count, end] = [0, 0];
  for (const [at, more] of listed.entries()) {
    if (count < lines.length && more > 0) [count, end] = [count + more, at + 1];
  }
  return toHtml(blocks.slice(end));
}

/** A row's answer, keywords and status count. Its other properties, such as its owner, are the team's own. */
export function readDatabase(csv: string): Database {
  const [names = [], ...rows] = csvToRows(csv);
  const byTitle = groupBy(rows, ([title = '']) => [keyOf(title)]);
  const [[answer = -1], [tags = -1]] = [findField(names, 'answer'), findField(names, 'tags')];
  const readStanding = standingReader(names);
  const isUnfinished = (row: string[]): boolean =>
    !FINISHED.test(readStanding((at) => row[at] ?? '').status ?? 'published');

  return (page) => {
    const namesakes = byTitle.get(keyOf(page.title)) ?? [];
    const [row] = namesakes;
    if (!row) return page;
    const lead = (namesakes.length === 1 && answer > 0 ? (row[answer] ?? '') : '')
      .split(/\n+/)
      .flatMap((line) => (line.trim() ? `<p>${escapeHtml(line)}</p>` : []));
    const leftOut = names.flatMap((name, at): LeftOut[] =>
      at > 0 && at !== tags && !(at === answer && lead.length > 0) && row[at]?.trim()
        ? [{ kind: 'property', name }]
        : [],
    );
    return {
      ...page,
      fields: {
        ...page.fields,
        draft: namesakes.some(isUnfinished),
        tags: toTags(row[tags] ?? '').map((tag) => tag.trim()),
      },
      body: {
        ...page.body,
        html: lead.join('') + withoutProperties(page.body.html, names, row),
        leftOut: [...page.body.leftOut, ...leftOut],
      },
    };
  };
}
