import { Marked, type Renderer, type Tokens } from 'marked';
import type { CalloutKind } from './formatting.ts';

/** GitHub's alerts, which are quotes that start with a line such as `[!NOTE]`. */
const ALERTS: Record<string, CalloutKind> = {
  note: 'note',
  important: 'note',
  tip: 'tip',
  warning: 'warning',
  caution: 'warning',
};
const ALERT = new RegExp(`^<p>\\[!(${Object.keys(ALERTS).join('|')})\\](?:</p>|<br>|\\s)\\n?`, 'i');

function blockquote(this: Renderer, { tokens }: Tokens.Blockquote): string {
  const html = this.parser.parse(tokens);
  const [marker = '', name = ''] = ALERT.exec(html) ?? [];
  if (!marker) return `<blockquote>\n${html}</blockquote>\n`;
  const body = (marker.includes('</p>') ? '' : '<p>') + html.slice(marker.length);
  return `<div data-callout="${ALERTS[name.toLowerCase()]}">${body}</div>\n`;
}

/** An answer has no checkboxes, and without a sign an open task would read as done. */
export function taskTick(isDone: boolean): string {
  return isDone ? '☑ ' : '☐ ';
}

/** A parser for Markdown as GitHub reads it. What it gives is not sanitised. */
export function createMarkdownParser(): Marked {
  return new Marked({ renderer: { blockquote, checkbox: ({ checked }) => taskTick(checked) } });
}
