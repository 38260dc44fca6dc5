import { RichTextEditor } from '@mantine/tiptap';
import { IconIndentDecrease, IconIndentIncrease, IconSourceCode } from '@tabler/icons-react';
import type { Editor } from '@tiptap/react';
import type { ReactNode } from 'react';
import type { LinkTarget } from './FaqLinkControl.tsx';
import { InsertControls } from './InsertControls.tsx';
import { shiftIndent } from './indent.ts';
import { StyleControls } from './StyleControls.tsx';

/** The usual icon is that of code within a line. */
function CodeBlockIcon(): ReactNode {
  return <IconSourceCode size={20} stroke={1.5} />;
}

export function Toolbar({ editor, faqs }: { editor: Editor; faqs?: LinkTarget[] }): ReactNode {
  return (
    <RichTextEditor.Toolbar>
      <StyleControls editor={editor} />
      <RichTextEditor.ControlsGroup>
        <RichTextEditor.BulletList />
        <RichTextEditor.OrderedList />
        <RichTextEditor.Control aria-label="Outdent" title="Outdent" onClick={() => shiftIndent(editor, -1)}>
          <IconIndentDecrease size={20} stroke={1.5} />
        </RichTextEditor.Control>
        <RichTextEditor.Control aria-label="Indent" title="Indent" onClick={() => shiftIndent(editor, 1)}>
          <IconIndentIncrease size={20} stroke={1.5} />
        </RichTextEditor.Control>
        <RichTextEditor.Blockquote />
        <RichTextEditor.CodeBlock icon={CodeBlockIcon} />
      </RichTextEditor.ControlsGroup>
      <RichTextEditor.ControlsGroup>
        <RichTextEditor.AlignLeft />
        <RichTextEditor.AlignCenter />
        <RichTextEditor.AlignRight />
        <RichTextEditor.AlignJustify />
      </RichTextEditor.ControlsGroup>
      <InsertControls editor={editor} faqs={faqs} />
    </RichTextEditor.Toolbar>
  );
}
