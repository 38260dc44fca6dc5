import { Box, Group, Paper, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A section of a screen, under a heading of its own. */
export function Panel({ title, description, actions, children }: Props): ReactNode {
  return (
    <Paper component="section" withBorder p={{ base: 'md', sm: 'lg' }} miw={0}>
      <Group justify="space-between" align="flex-start" gap="xs" mb={children ? 'md' : 0}>
        <Box flex="1 1 12rem">
          <Title order={2}>{title}</Title>
          {description && (
            <Text size="sm" c="dimmed" mt={2}>
              {description}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Paper>
  );
}
