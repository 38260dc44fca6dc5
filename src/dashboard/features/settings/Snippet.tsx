import { Box, Button, Code, Group, Text, Title } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { copyText } from '../../lib/clipboard.ts';
import classes from './settings.module.css';

export function Snippet({ title, text, code }: { title: string; text: string; code: string }): ReactNode {
  return (
    <section aria-label={title}>
      <Group justify="space-between" align="flex-end" wrap="nowrap" mb={6}>
        <Box>
          <Title order={3}>{title}</Title>
          <Text size="sm" c="dimmed">
            {text}
          </Text>
        </Box>
        <Button
          variant="default"
          size="xs"
          flex="none"
          leftSection={<IconCopy size={14} />}
          onClick={() => copyText(code, 'Code copied successfully!', 'Click the code and copy it by hand.')}
        >
          Copy
        </Button>
      </Group>
      <Code block className={classes.code}>
        {code}
      </Code>
    </section>
  );
}
