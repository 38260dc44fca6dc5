import { Button, Group, Popover, TextInput } from '@mantine/core';
import { RichTextEditor } from '@mantine/tiptap';
import type { Icon } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';

interface Props {
  icon: Icon;
  label: string;
  field: string;
  placeholder: string;
  active?: boolean;
  current?(): string;
  /** Gives the reason if the address will not do. */
  onApply(address: string): string | undefined;
}

/** A toolbar button that asks for a web address. */
export function AddressControl({
  icon: Picture,
  label,
  field,
  placeholder,
  active,
  current,
  onApply,
}: Props): ReactNode {
  const [address, setAddress] = useState<string>();
  const [error, setError] = useState<string>();

  function close(): void {
    setAddress(undefined);
    setError(undefined);
  }

  function apply(): void {
    const refusal = onApply(address?.trim() ?? '');
    if (refusal) setError(refusal);
    else close();
  }

  return (
    <Popover
      opened={address !== undefined}
      onDismiss={close}
      trapFocus
      shadow="md"
      width="min(320px, 100vw - 16px)"
      position="bottom"
    >
      <Popover.Target>
        <RichTextEditor.Control
          aria-label={label}
          title={label}
          active={active}
          onClick={() => (address === undefined ? setAddress(current?.() ?? '') : close())}
        >
          <Picture size={20} stroke={1.5} />
        </RichTextEditor.Control>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <Group gap="xs" align="flex-start" wrap="nowrap">
          <TextInput
            flex={1}
            aria-label={field}
            placeholder={placeholder}
            inputMode="url"
            value={address ?? ''}
            error={error}
            data-mantine-stop-propagation
            onChange={({ target }) => setAddress(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              apply();
            }}
          />
          <Button variant="light" px="sm" data-mantine-stop-propagation onClick={apply}>
            Apply
          </Button>
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
}
