import { Box, Container, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, use } from 'react';
import { SiteTitle } from './site-title.ts';

interface Props {
  title: string;
  description?: ReactNode;
  /** The screen's buttons, the most important last. */
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of every signed-in screen: its width, heading and buttons, then its sections one under another. */
export function Screen({ title, description, actions, children }: Props): ReactNode {
  useDocumentTitle([title, use(SiteTitle), 'Askwell'].filter(Boolean).join(' · '));
  return (
    <Container size={1120} pt={{ base: 'lg', sm: 40 }} pb={96}>
      <Group justify="space-between" align="flex-end" mb="xl">
        <Box>
          <Title order={1}>{title}</Title>
          {description && (
            <Text c="dimmed" mt={4}>
              {description}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      <Stack gap="lg">{children}</Stack>
    </Container>
  );
}
