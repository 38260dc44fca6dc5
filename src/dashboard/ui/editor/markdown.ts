import type { Token } from 'marked';
import { escapeHtml } from '../../../contract/escape-html.ts';
import { createMarkdownParser } from '../../../contract/markdown.ts';

const FORMATTING_TAG =
  /^\s*<(?:!--|\/?(?:a|b|blockquote|br|code|details|div|em|h[1-6]|hr|i|iframe|img|li|ol|p|pre|s|span|strong|su[bp]|summary|t[dhr]|table|tbody|thead|u|ul)[\s/>])/i;

const parser = createMarkdownParser().use({
  // People who paste lines of opening hours mean them to stay lines.
  breaks: true,
  renderer: {
    // A placeholder such as <your name> would vanish as an unknown tag.
    html: ({ text }) => (FORMATTING_TAG.test(text) ? text : escapeHtml(text).replaceAll('\n', '<br>')),
  },
});

/** Ordinary text has indented lines, bare addresses, a line that starts with a year, and sums such as 2*3*4. */
function isDeliberate(token: Token): boolean {
  switch (token.type) {
    case 'heading':
      return token.raw.trimStart().startsWith('#');
    case 'code':
      return token.codeBlockStyle !== 'indented';
    case 'link':
      return token.raw.startsWith('[');
    case 'strong':
      return token.raw.startsWith('**');
    case 'list':
      return token.items.length > 1;
    default:
      return ['table', 'blockquote', 'image', 'codespan'].includes(token.type);
  }
}

/** The text as HTML, if it was written as Markdown. */
export function markdownAsHtml(text: string): string | undefined {
  const tokens = parser.lexer(text);
  let isMarkdown = false;
  parser.walkTokens(tokens, (token) => {
    isMarkdown ||= isDeliberate(token);
  });
  // A code fence always ends in a line break, which is not part of the code.
  return isMarkdown ? parser.parser(tokens).replaceAll('\n</code></pre>', '</code></pre>') : undefined;
}
