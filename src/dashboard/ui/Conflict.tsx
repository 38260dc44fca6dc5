import { Alert, Button, Group, Paper, Text } from '@mantine/core';
import { type ReactNode, use } from 'react';
import { FormUploads } from './form-uploads.ts';
import { bringIntoView } from './Problem.tsx';
import { RichText } from './RichText.tsx';

interface Choice {
  onKeepMine(): void;
  onTakeTheirs(): void;
}

/** Shows what someone else saved while the form was open, and lets the owner choose. */
export function ConflictChoice({
  what,
  onKeepMine,
  onTakeTheirs,
  children,
}: Choice & { what: string; children: ReactNode }): ReactNode {
  const { underWay } = use(FormUploads);
  return (
    <Alert color="yellow" title={`This ${what} was changed somewhere else`} ref={bringIntoView}>
      Nothing was overwritten, and your text is still in the form. It now reads:
      <Paper p="sm" my="xs" radius="md" mah={240} style={{ overflowY: 'auto' }} tabIndex={0}>
        {children}
      </Paper>
      <Group gap="xs">
        <Button variant="default" size="xs" disabled={underWay} onClick={onKeepMine}>
          Save my changes over it
        </Button>
        <Button variant="default" size="xs" onClick={onTakeTheirs}>
          Use that version
        </Button>
      </Group>
    </Alert>
  );
}

interface Props extends Choice {
  what: 'FAQ' | 'card';
  theirs: { title: string; html: string };
}

export function Conflict({ theirs, ...choice }: Props): ReactNode {
  return (
    <ConflictChoice {...choice}>
      <Text fw={600} dir="auto">
        {theirs.title}
      </Text>
      <RichText html={theirs.html} />
    </ConflictChoice>
  );
}
