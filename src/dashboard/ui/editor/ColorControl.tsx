import { ColorSwatch, Menu } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { MenuControl } from './MenuControl.tsx';

interface Props {
  icon: Icon;
  label: string;
  colors: Record<string, string>;
  /** Null removes the colour. */
  onPick(color: string | null): void;
}

export function ColorControl({ icon, label, colors, onPick }: Props): ReactNode {
  return (
    <MenuControl icon={icon} label={label}>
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
    </MenuControl>
  );
}
