import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { messageOf } from './api.ts';

const shared = { withBorder: true, closeButtonProps: { 'aria-label': 'Dismiss' } };

export function toast(message: string): void {
  notifications.show({ ...shared, message, role: 'status' });
}

export function toastError(message: string): void {
  notifications.show({ ...shared, message, color: 'red', autoClose: 12_000 });
}

let lastUndo = '';

export function toastWithUndo(message: string, undo: () => Promise<unknown>): void {
  // Stacked, they cover a phone's buttons, and nobody can tell which Undo takes back what.
  notifications.hide(lastUndo);

  function takeBack(): void {
    notifications.hide(id);
    undo().catch((error: unknown) => toastError(messageOf(error)));
  }

  const id = notifications.show({
    ...shared,
    // With the most toasts already showing, it would otherwise wait its turn.
    priority: 1,
    role: 'status',
    autoClose: 12_000,
    message: (
      <Group justify="space-between" wrap="nowrap" gap="xs">
        {message}
        <Button variant="light" size="compact-sm" flex="none" onClick={takeBack}>
          Undo
        </Button>
      </Group>
    ),
  });
  lastUndo = id;
}
