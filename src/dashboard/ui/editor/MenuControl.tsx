import { Menu } from '@mantine/core';
import { RichTextEditor } from '@mantine/tiptap';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  icon: Icon;
  label: string;
  active?: boolean;
  /** The menu's items, each of which gives the focus back to the text. */
  children: ReactNode;
}

/** A toolbar button that opens a menu. */
export function MenuControl({ icon: Picture, label, active, children }: Props): ReactNode {
  return (
    <Menu shadow="md" returnFocus={false}>
      <Menu.Target>
        <RichTextEditor.Control aria-label={label} title={label} active={active}>
          <Picture size={20} stroke={1.5} />
        </RichTextEditor.Control>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
