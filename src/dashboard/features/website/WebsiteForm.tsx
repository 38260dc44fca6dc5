import { Anchor, Button, Group, Stack, TextInput } from '@mantine/core';
import { IconWorld } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';

interface Props {
  initial: string;
  error?: string;
  onDraft(address: string): void;
  onChoosePages(address: string): void;
  /** Other ways to start. */
  children?: ReactNode;
}

export function WebsiteForm({ initial, error, onDraft, onChoosePages, children }: Props): ReactNode {
  const [address, setAddress] = useState(initial);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const { submitter } = event.nativeEvent as SubmitEvent;
        (submitter?.hasAttribute('data-choose') ? onChoosePages : onDraft)(address);
      }}
    >
      <Stack gap="sm" ta="start">
        <Group gap="xs" align="flex-start">
          <TextInput
            aria-label="Your website's address"
            placeholder="your-website.com"
            size="md"
            leftSection={<IconWorld size={18} stroke={1.7} />}
            inputMode="url"
            autoComplete="url"
            autoCapitalize="none"
            spellCheck={false}
            required
            data-autofocus
            flex="99 1 15rem"
            error={error}
            value={address}
            onChange={({ target }) => setAddress(target.value)}
          />
          <Button type="submit" size="md" flex="1 0 auto">
            Draft my FAQs
          </Button>
        </Group>
        <Group justify="space-between" gap="4px 16px">
          {children}
          <Anchor component="button" type="submit" data-choose size="sm" py={2}>
            Choose pages myself
          </Anchor>
        </Group>
      </Stack>
    </form>
  );
}
