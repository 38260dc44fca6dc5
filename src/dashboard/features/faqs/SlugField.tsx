import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { copyText } from '../../lib/clipboard.ts';

export function CopyLink({ url }: { url: string }): ReactNode {
  return (
    <Button
      variant="default"
      size="xs"
      flex="none"
      leftSection={<IconCopy size={14} />}
      onClick={() => copyText(url, 'Link copied.', `The link is ${url}`)}
    >
      Copy link
    </Button>
  );
}

interface Props {
  value: string;
  /** What the address is made from while the field is empty. */
  madeFrom: 'question' | 'name';
  /** The link as it is saved. */
  url: string | undefined;
  onChange(slug: string): void;
}

export function SlugField({ value, madeFrom, url, onChange }: Props): ReactNode {
  return (
    <Stack gap={6}>
      <TextInput
        label="Address"
        description="The last part of its link. If you change it, links that people already have still work."
        placeholder={`Made from the ${madeFrom}`}
        autoCapitalize="none"
        spellCheck={false}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {url && (
        <Group gap="xs" wrap="nowrap" justify="space-between">
          <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
            {decodeURI(url)}
          </Text>
          <CopyLink url={url} />
        </Group>
      )}
    </Stack>
  );
}
