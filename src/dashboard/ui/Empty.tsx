import { Group, Paper, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  icon: Icon;
  title: string;
  text: ReactNode;
  /** The next step. */
  children?: ReactNode;
}

export function Empty({ icon: Picture, title, text, children }: Props): ReactNode {
  return (
    <Paper withBorder px="lg" py={{ base: 'xl', sm: 48 }}>
      <Stack align="center" gap="xs" ta="center">
        <ThemeIcon variant="light" size={52} radius="xl" mb={4}>
          <Picture size={26} stroke={1.7} />
        </ThemeIcon>
        <Title order={2} size="1.25rem">
          {title}
        </Title>
        <Text c="dimmed" maw={500}>
          {text}
        </Text>
        {children && (
          <Group justify="center" gap="xs" mt="sm">
            {children}
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
