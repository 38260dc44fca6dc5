import '@mantine/tiptap/styles.css';
import './editor.css';
import { RichTextEditor } from '@mantine/tiptap';
import { useEditor } from '@tiptap/react';
import { type KeyboardEvent, type ReactNode, use, useEffect, useRef, useState } from 'react';
import { FontLinks } from '../FontLinks.tsx';
import { FormUploads } from '../form-uploads.ts';
import { createExtensions } from './extensions.ts';
import type { LinkTarget } from './FaqLinkControl.tsx';
import { PictureBar } from './PictureBar.tsx';
import { Toolbar } from './Toolbar.tsx';

export interface EditorProps {
  label: string;
  placeholder: string;
  /** HTML. It is reported back only once the owner edits it. */
  value: string;
  /** The FAQs that the text may link to. */
  faqs?: LinkTarget[];
  onChange(html: string): void;
}

/** In a table or a list Tab has a job of its own, so Alt+F10 leads to the controls, as in other editors. */
function reachControls(event: KeyboardEvent<HTMLElement>): void {
  if (!event.altKey || event.key !== 'F10') return;
  event.preventDefault();
  const nearest = ['.picture-bar input', '[aria-label="Table"][data-active]', 'select'];
  nearest
    .map((control) => event.currentTarget.querySelector<HTMLElement>(control))
    .find(Boolean)
    ?.focus();
}

export function TiptapEditor({ label, placeholder, value, faqs, onChange }: EditorProps): ReactNode {
  const shown = useRef(value);
  const { track } = use(FormUploads);
  const [options] = useState<Parameters<typeof useEditor>[0]>(() => ({
    extensions: createExtensions(placeholder, track),
    content: value,
    editorProps: {
      attributes: {
        class: 'rich-text',
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': label,
        'aria-keyshortcuts': 'Alt+F10',
        dir: 'auto',
      },
    },
  }));
  const editor = useEditor({
    ...options,
    onUpdate({ editor, transaction }) {
      // The editor adds an empty last paragraph by itself, for the cursor to stand in.
      if (!transaction.docChanged) return;
      shown.current = editor.getHTML().replace(/(?:<p><\/p>)+$/, '');
      onChange(shown.current);
    },
  });

  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value]);

  return (
    <RichTextEditor
      editor={editor}
      className="editor"
      variant="subtle"
      withTypographyStyles={false}
      onKeyDown={reachControls}
    >
      <FontLinks html={value} />
      <Toolbar editor={editor} faqs={faqs} />
      <RichTextEditor.Content />
      <PictureBar editor={editor} />
    </RichTextEditor>
  );
}
