import '@mantine/tiptap/styles.css';
import './editor.css';
import { RichTextEditor } from '@mantine/tiptap';
import { useEditor } from '@tiptap/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { FontLinks } from '../FontLinks.tsx';
import { createExtensions } from './extensions.ts';
import { dropFiles, pasteFiles } from './images.ts';
import { Toolbar } from './Toolbar.tsx';

export interface EditorProps {
  label: string;
  placeholder: string;
  /** HTML. It is reported back only once the owner edits it. */
  value: string;
  onChange(html: string): void;
}

export function TiptapEditor({ label, placeholder, value, onChange }: EditorProps): ReactNode {
  const shown = useRef(value);
  const [options] = useState<Parameters<typeof useEditor>[0]>(() => ({
    extensions: createExtensions(placeholder),
    content: value,
    editorProps: {
      attributes: {
        class: 'rich-text',
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': label,
        dir: 'auto',
      },
      handlePaste: pasteFiles,
      handleDrop: dropFiles,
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
    <RichTextEditor editor={editor} className="editor" variant="subtle" withTypographyStyles={false}>
      <FontLinks html={value} />
      <Toolbar editor={editor} />
      <RichTextEditor.Content />
    </RichTextEditor>
  );
}
