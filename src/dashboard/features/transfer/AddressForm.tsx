import { Button, Group, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';

interface Props {
  label: string;
  placeholder: string;
  action: string;
  initial?: string;
  onSubmit(url: string): void;
}

export function AddressForm({ label, placeholder, action, initial = '', onSubmit }: Props): ReactNode {
  const [url, setUrl] = useState(initial);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(url);
      }}
    >
      <Group gap="xs" align="flex-end">
        <TextInput
          label={label}
          placeholder={placeholder}
          inputMode="url"
          autoCapitalize="none"
          required
          withAsterisk={false}
          data-autofocus
          flex="1 1 10rem"
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
        <Button type="submit" variant="light">
          {action}
        </Button>
      </Group>
    </form>
  );
}
