import { TextInput, type TextInputProps } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props extends Pick<TextInputProps, 'flex'> {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function SearchBox({ label, onChange, ...others }: Props): ReactNode {
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={16} />}
      onChange={({ target }) => onChange(target.value)}
      {...others}
    />
  );
}
