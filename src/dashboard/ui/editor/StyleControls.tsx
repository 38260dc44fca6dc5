import { NativeSelect } from '@mantine/core';
import { RichTextEditor } from '@mantine/tiptap';
import { IconHighlight, IconTextColor } from '@tabler/icons-react';
import { type Editor, useEditorState } from '@tiptap/react';
import type { ReactNode } from 'react';
import { FONT_NAMES, findFont, fontStack } from '../../../contract/appearance.ts';
import { ColorControl } from './ColorControl.tsx';

const LEVELS = [1, 2, 3, 4, 5, 6] as const;
const INKS = {
  Grey: '#5b6474',
  Red: '#c62828',
  Orange: '#b45309',
  Green: '#15803d',
  Blue: '#1d4ed8',
  Purple: '#7e22ce',
};
const HIGHLIGHTS = {
  Grey: '#e9ecef',
  Red: '#fde2e1',
  Yellow: '#fef3b8',
  Green: '#d7f5dd',
  Blue: '#dbeafe',
  Purple: '#eee0ff',
};

/** Heading level, font and colours. */
export function StyleControls({ editor }: { editor: Editor }): ReactNode {
  const { level, family } = useEditorState({
    editor,
    selector: () => ({
      level: String(editor.getAttributes('heading').level ?? ''),
      family: String(editor.getAttributes('textStyle').fontFamily ?? ''),
    }),
  });
  const edit = (): ReturnType<Editor['chain']> => editor.chain().focus();

  function setLevel(chosen: string): void {
    const level = LEVELS.find((level) => String(level) === chosen);
    (level ? edit().setHeading({ level }) : edit().setParagraph()).run();
  }

  function setStyle(style: Record<string, string | null>): void {
    const chain = edit().setMark('textStyle', style);
    (Object.values(style).includes(null) ? chain.removeEmptyTextStyle() : chain).run();
  }

  function setFont(chosen: string): void {
    const font = findFont(chosen);
    setStyle({ fontFamily: font ? fontStack(font) : null });
  }

  return (
    <>
      <NativeSelect
        aria-label="Text style"
        size="xs"
        value={level}
        data={[
          { value: '', label: 'Normal' },
          ...LEVELS.map((level) => ({ value: String(level), label: `Heading ${level}` })),
        ]}
        onChange={({ target }) => setLevel(target.value)}
      />
      <NativeSelect
        aria-label="Font"
        size="xs"
        w={108}
        value={findFont(family.replace(/["']|,.*/g, '')) ?? ''}
        data={[{ value: '', label: 'Page font' }, ...FONT_NAMES]}
        onChange={({ target }) => setFont(target.value)}
      />
      <RichTextEditor.ControlsGroup>
        <RichTextEditor.Bold />
        <RichTextEditor.Italic />
        <RichTextEditor.Underline />
        <RichTextEditor.Code />
        <ColorControl
          icon={IconTextColor}
          label="Text colour"
          colors={INKS}
          onPick={(color) => setStyle({ color })}
        />
        <ColorControl
          icon={IconHighlight}
          label="Background colour"
          colors={HIGHLIGHTS}
          onPick={(backgroundColor) => setStyle({ backgroundColor })}
        />
      </RichTextEditor.ControlsGroup>
    </>
  );
}
