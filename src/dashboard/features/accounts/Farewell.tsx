import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';

/** Over a tab whose site is no longer open to the person in front of it. */
export function Farewell({ reason, onClose }: { reason: string; onClose(): void }): ReactNode {
  const actions = (
    <>
      <Button variant="default" data-autofocus onClick={onClose}>
        Stay Here
      </Button>
      <Button component="a" href="/">
        Go to the Home Screen
      </Button>
    </>
  );
  return (
    <Dialog title="You can no longer work here" onClose={onClose} actions={actions}>
      <Text>{reason} Nothing more can be saved. Stay here if you want to copy what you have typed.</Text>
    </Dialog>
  );
}
