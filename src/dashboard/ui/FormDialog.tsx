import { Box, Button, Stack } from '@mantine/core';
import { getHotkeyHandler, useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useId, useState } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { Confirm } from './Confirm.tsx';
import { Dialog } from './Dialog.tsx';
import { FormUploads, useSaveAfterUploads } from './form-uploads.ts';

interface Props {
  title: string;
  saveLabel?: string;
  /** Whether closing would lose something. */
  dirty: boolean;
  saving: boolean;
  onSave(): void;
  onClose(): void;
  /** Shown before Cancel and Save. */
  extraAction?: ReactNode;
  children: ReactNode;
}

/** A form with Cancel and Save, which asks before unsaved text is thrown away. */
export function FormDialog({
  title,
  saveLabel = 'Save',
  dirty: edited,
  saving,
  onSave,
  onClose,
  extraAction,
  children,
}: Props): ReactNode {
  const formId = useId();
  const [asking, setAsking] = useState(false);
  const { save, waiting, ...uploads } = useSaveAfterUploads(onSave);
  const dirty = edited || uploads.underWay;
  useWindowEvent('beforeunload', (event) => dirty && event.preventDefault());
  // On a phone the form fills the screen, and Back is how people expect to close it.
  const navigation = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      dirty && (historyAction === NavigationType.Pop || currentLocation.pathname !== nextLocation.pathname),
  );
  const leave = (): void => (dirty ? setAsking(true) : onClose());

  const actions = (
    <>
      <Box mr="auto">{extraAction}</Box>
      <Button variant="default" onClick={leave}>
        Cancel
      </Button>
      <Button type="submit" form={formId} aria-keyshortcuts="Control+S Meta+S" loading={saving || waiting}>
        {saveLabel}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={title} size={900} onClose={leave} actions={actions}>
        <form
          id={formId}
          noValidate
          onKeyDown={getHotkeyHandler([['mod+S', save]])}
          onSubmit={(event) => {
            event.preventDefault();
            // React also passes up the submits of forms in dialogs and popovers opened from this one.
            if (event.target === event.currentTarget && !saving) save();
          }}
        >
          <FormUploads value={uploads}>
            <Stack>{children}</Stack>
          </FormUploads>
        </form>
      </Dialog>
      {(asking || navigation.state === 'blocked') && (
        <Confirm
          message="Discard your unsaved changes?"
          onYes={() => {
            navigation.proceed?.();
            onClose();
          }}
          onNo={navigation.reset ?? (() => setAsking(false))}
        />
      )}
    </>
  );
}
