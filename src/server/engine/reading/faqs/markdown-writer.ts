import TurndownService from 'turndown';

const ALIGNMENTS = new Map([
  ['text-align:left', ':--'],
  ['text-align:center', ':-:'],
  ['text-align:right', '--:'],
]);

function row(content: string, { children, parentElement, previousElementSibling }: HTMLElement): string {
  const isFirst = !previousElementSibling && !parentElement?.previousElementSibling;
  const rules = Array.from(children, (cell) => ALIGNMENTS.get(cell.getAttribute('style') ?? '') ?? '---');
  return `${content}|\n${isFirst ? `| ${rules.join(' | ')} |\n` : ''}`;
}

/** Writes sanitised HTML as Markdown, with GitHub's tables and its alerts for callouts. */
export function createMarkdownWriter(): TurndownService {
  return new TurndownService({
    headingStyle: 'atx',
    codeBlockStyle: 'fenced',
    bulletListMarker: '-',
    emDelimiter: '*',
  })
    .addRule('callout', {
      filter: (node) => node.hasAttribute('data-callout'),
      replacement(content, node) {
        const alert = `[!${node.getAttribute('data-callout')?.toUpperCase()}]\n${content.trim()}`;
        return `\n\n${alert.replace(/^.*/gm, (line) => (line ? `> ${line}` : '>'))}\n\n`;
      },
    })
    .addRule('cell', {
      filter: ['td', 'th'],
      replacement: (content) => `| ${content.trim().replaceAll('|', '\\|').replace(/ *\n+/g, '<br>')} `,
    })
    .addRule('row', { filter: 'tr', replacement: row })
    .addRule('rows', { filter: ['thead', 'tbody', 'tfoot'], replacement: (content) => content });
}
