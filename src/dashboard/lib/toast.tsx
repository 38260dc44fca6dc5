import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { messageOf } from './api.ts';

const shared = { withBorder: true, closeButtonProps: { 'aria-label': 'Dismiss' } };

export function toast(message: string): void {
  notifications.show({ ...shared, message, role: 'status' });
}

/** Gives the means to take it away. */
export function toastError(message: string): () => void {
  const id = notifications.show({ ...shared, message, color: 'red', autoClose: 12_000 });
  return () => void notifications.hide(id);
}

/** Says what is going on, for as long as it takes. */
export async function toastWhile<Result>(message: string, work: Promise<Result>): Promise<Result> {
  const id = notifications.show({ ...shared, message, role: 'status', loading: true, autoClose: false });
  return work.finally(() => notifications.hide(id));
}

/** A toast with a button. Gives the means to take it away. */
export function toastWithAction(message: string, label: string, act: () => void): () => void {
  const hide = (): void => void notifications.hide(id);
  const id = notifications.show({
    ...shared,
    // With the most toasts already showing, it would otherwise wait its turn.
    priority: 1,
    role: 'status',
    autoClose: 12_000,
    message: (
      <Group justify="space-between" wrap="nowrap" gap="xs">
        {message}
        <Button
          variant="light"
          size="compact-sm"
          flex="none"
          onClick={() => {
            hide();
            act();
          }}
        >
          {label}
        </Button>
      </Group>
    ),
  });
  return hide;
}

let hideLastUndo: (() => void) | undefined;

export function toastWithUndo(message: string, undo: () => Promise<unknown>): void {
  // Stacked, they cover a phone's buttons, and nobody can tell which Undo takes back what.
  hideLastUndo?.();
  hideLastUndo = toastWithAction(message, 'Undo', () =>
    undo().catch((error: unknown) => toastError(messageOf(error))),
  );
}
