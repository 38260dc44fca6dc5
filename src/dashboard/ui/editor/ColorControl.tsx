import { ColorSwatch, Menu } from '@mantine/core';
import { RichTextEditor } from '@mantine/tiptap';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  icon: Icon;
  label: string;
  colors: Record<string, string>;
  /** Null removes the colour. */
  onPick(color: string | null): void;
}

export function ColorControl({ icon: Picture, label, colors, onPick }: Props): ReactNode {
  return (
    <Menu shadow="md" returnFocus={false}>
      <Menu.Target>
        <RichTextEditor.Control aria-label={label} title={label}>
          <Picture size={20} stroke={1.5} />
        </RichTextEditor.Control>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item leftSection={<ColorSwatch color="transparent" size={16} />} onClick={() => onPick(null)}>
          None
        </Menu.Item>
        {Object.entries(colors).map(([name, color]) => (
          <Menu.Item
            key={name}
            leftSection={<ColorSwatch color={color} size={16} />}
            onClick={() => onPick(color)}
          >
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
