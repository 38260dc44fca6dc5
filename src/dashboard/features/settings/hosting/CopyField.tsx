import { ActionIcon, Box, Code, Group, Text } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { copyText } from '../../../lib/clipboard.ts';
import classes from '../settings.module.css';

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <Box miw={0}>
      <Text size="xs" c="dimmed" fw={600}>
        {label}
      </Text>
      <Group gap={4} wrap="nowrap">
        <Code fz="sm" className={classes.code}>
          {value}
        </Code>
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={`Copy ${value}`}
          onClick={() => copyText(value, 'Copied.', 'Click the text and copy it by hand.')}
        >
          <IconCopy size={16} />
        </ActionIcon>
      </Group>
    </Box>
  );
}
