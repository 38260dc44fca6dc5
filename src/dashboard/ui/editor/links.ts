import type { Editor } from '@tiptap/core';

/** Where the link at the cursor leads. Empty if there is none. */
export function currentLink(editor: Editor): string {
  return editor.getAttributes('link').href ?? '';
}

export function isFaqLink(href: string): boolean {
  return /^#faq-\d+(?::|$)/.test(href);
}

/** Links the selected words. With none selected, `text` is put in for them. */
export function setLink(editor: Editor, href: string, text: string): void {
  const chain = editor.chain().focus().extendMarkRange('link');
  if (editor.state.selection.empty && !editor.isActive('link')) {
    chain
      .insertContent({ type: 'text', text, marks: [{ type: 'link', attrs: { href } }] })
      .unsetMark('link')
      .run();
  } else chain.setLink({ href }).run();
}
