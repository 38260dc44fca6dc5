import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';

interface Props {
  title?: string;
  message: string;
  /** What follows from saying yes. */
  note?: string;
  busy?: boolean;
  onYes(): void;
  onNo(): void;
}

export function Confirm({ title = 'Confirmation', message, note, busy, onYes, onNo }: Props): ReactNode {
  const actions = (
    <>
      <Button variant="default" onClick={onNo} data-autofocus>
        No
      </Button>
      <Button color="red" loading={busy} onClick={onYes}>
        Yes
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onNo} actions={actions}>
      <Text>{message}</Text>
      {note && (
        <Text size="sm" c="dimmed" mt="xs">
          {note}
        </Text>
      )}
    </Dialog>
  );
}
