import { Box, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A list at the foot of a panel. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box component="ul" m={0} mb={-12} p={0}>
      {children}
    </Box>
  );
}

/** A person or a site, with what can be done about it. */
export function Row({
  name,
  note,
  children,
}: {
  name: string;
  note: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Group
      component="li"
      justify="space-between"
      gap="xs"
      py="sm"
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <Box flex="1 1 9rem" miw={0}>
        <Text fw={500} style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Text>
        <Text size="sm" c="dimmed">
          {note}
        </Text>
      </Box>
      <Group gap="xs" wrap="nowrap">
        {children}
      </Group>
    </Group>
  );
}
