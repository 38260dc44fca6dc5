import { Alert, Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { bringIntoView } from './Problem.tsx';
import { RichText } from './RichText.tsx';

interface Props {
  what: 'FAQ' | 'card';
  theirs: { title: string; html: string };
  onKeepMine(): void;
  onTakeTheirs(): void;
}

/** Shows what someone else saved while the form was open, and lets the owner choose. */
export function Conflict({ what, theirs, onKeepMine, onTakeTheirs }: Props): ReactNode {
  return (
    <Alert color="yellow" title={`This ${what} was changed somewhere else`} ref={bringIntoView}>
      Nothing was overwritten, and your text is still in the form. It now reads:
      <Paper p="sm" my="xs" radius="md" mah={240} style={{ overflowY: 'auto' }} tabIndex={0}>
        <Text fw={600} dir="auto">
          {theirs.title}
        </Text>
        <RichText html={theirs.html} />
      </Paper>
      <Group gap="xs">
        <Button variant="default" size="xs" onClick={onKeepMine}>
          Save my changes over it
        </Button>
        <Button variant="default" size="xs" onClick={onTakeTheirs}>
          Use that version
        </Button>
      </Group>
    </Alert>
  );
}
