import { Alert, Button } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { messageOf } from '../lib/api.ts';

/** As a ref: a message at the end of a long form must not appear out of sight. */
export function bringIntoView(element: HTMLElement | null): void {
  if (element?.closest('[role="dialog"]')) element.scrollIntoView({ block: 'center' });
}

interface Props {
  /** A message, or what a call threw. Nothing shows without one. */
  error: unknown;
  title?: string;
  onRetry?(): void;
}

export function Problem({ error, title, onRetry }: Props): ReactNode {
  if (!error) return null;
  return (
    <Alert ref={bringIntoView} color="red" title={title} icon={<IconAlertCircle />}>
      <div>{typeof error === 'string' ? error : messageOf(error)}</div>
      {onRetry && (
        <Button variant="default" size="xs" mt="xs" onClick={onRetry}>
          Try again
        </Button>
      )}
    </Alert>
  );
}
