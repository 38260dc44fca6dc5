import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import { Problem } from './Problem.tsx';

interface Props {
  title: string;
  /** The button that does it. */
  label: string;
  icon?: ReactNode;
  disabled?: boolean;
  action: { isPending: boolean; error: Error | null };
  onAct(): void;
  /** Takes the place of Cancel. */
  otherWay?: { label: string; onClick(): void };
  onClose(): void;
  children: ReactNode;
}

/** A few choices, the button that acts on them, and why that failed. */
export function ActionDialog({
  title,
  label,
  icon,
  disabled,
  action,
  onAct,
  otherWay,
  onClose,
  children,
}: Props): ReactNode {
  const actions = (
    <>
      <Button variant="default" onClick={otherWay?.onClick ?? onClose}>
        {otherWay?.label ?? 'Cancel'}
      </Button>
      <Button leftSection={icon} disabled={disabled} loading={action.isPending} onClick={onAct}>
        {label}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="lg" onClose={onClose} actions={actions}>
      <Stack>
        {children}
        <Problem error={action.error} />
      </Stack>
    </Dialog>
  );
}
