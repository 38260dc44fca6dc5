import { Menu } from '@mantine/core';
import { IconAlertTriangle, IconBulb, IconInfoCircle, IconInfoSquareRounded } from '@tabler/icons-react';
import { type Editor, useEditorState } from '@tiptap/react';
import type { ReactNode } from 'react';
import { CALLOUT_KINDS } from '../../../contract/formatting.ts';
import { removeCallout, setCallout } from './callout.ts';
import { MenuControl } from './MenuControl.tsx';

const CHOICES = {
  note: { label: 'Note', icon: <IconInfoCircle size={18} stroke={1.5} /> },
  tip: { label: 'Tip', icon: <IconBulb size={18} stroke={1.5} /> },
  warning: { label: 'Warning', icon: <IconAlertTriangle size={18} stroke={1.5} /> },
};

export function CalloutControl({ editor }: { editor: Editor }): ReactNode {
  const inCallout = useEditorState({ editor, selector: () => editor.isActive('callout') });
  return (
    <MenuControl icon={IconInfoSquareRounded} label="Callout" active={inCallout}>
      {CALLOUT_KINDS.map((kind) => (
        <Menu.Item key={kind} leftSection={CHOICES[kind].icon} onClick={() => setCallout(editor, kind)}>
          {CHOICES[kind].label}
        </Menu.Item>
      ))}
      {inCallout && (
        <>
          <Menu.Divider />
          <Menu.Item onClick={() => removeCallout(editor)}>Remove the box</Menu.Item>
        </>
      )}
    </MenuControl>
  );
}
