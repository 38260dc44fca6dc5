import { Extension } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { markdownAsHtml } from './markdown.ts';

const FORMATTED = /data-pm-slice|<(?:a|b|blockquote|code|em|h\d|i|img|li|pre|strong|table)[\s>]/i;

/** Text editors put HTML on the clipboard too, which only colours the source. */
function unformattedText(clipboard: DataTransfer): string {
  const codeEditor = clipboard.getData('vscode-editor-data');
  const isCode = codeEditor !== '' && !/"mode":"(?:markdown|mdx|plaintext)"/.test(codeEditor);
  return isCode || FORMATTED.test(clipboard.getData('text/html')) ? '' : clipboard.getData('text/plain');
}

/** Pasted Markdown becomes formatting, except in code and with Ctrl+Shift+V. */
export const PasteMarkdown = Extension.create({
  name: 'pasteMarkdown',
  // Before lists and code blocks, which each take some pasted text for their own.
  priority: 1000,
  addProseMirrorPlugins() {
    let asPlainText = false;
    return [
      new Plugin({
        props: {
          handleDOMEvents: {
            keydown(_, { shiftKey, code }) {
              asPlainText = shiftKey && code === 'KeyV';
            },
            keyup() {
              asPlainText = false;
            },
          },
          handlePaste(view, { clipboardData }) {
            if (!clipboardData || asPlainText || view.state.selection.$from.parent.type.spec.code)
              return false;
            const html = markdownAsHtml(unformattedText(clipboardData));
            return html !== undefined && view.pasteHTML(html);
          },
        },
      }),
    ];
  },
});
