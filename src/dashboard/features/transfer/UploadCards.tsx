import { Button, Group, Loader, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconCircleCheck, IconUpload } from '@tabler/icons-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api, messageOf } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastError } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { FileDrop } from './FileDrop.tsx';

interface Props {
  variant: 'panel' | 'button';
}

interface Upload {
  id: number;
  name: string;
  ended: boolean;
  error?: string;
}

function UploadRow({ name, ended, error }: Upload): ReactNode {
  const Mark = error ? IconAlertCircle : IconCircleCheck;
  const color = error ? 'var(--mantine-color-error)' : 'var(--mantine-color-green-text)';
  return (
    <Group component="li" gap="xs" wrap="nowrap" align="flex-start">
      {ended ? <Mark size={20} color={color} style={{ flex: 'none' }} /> : <Loader size={20} flex="none" />}
      <div>
        <Text size="sm" fw={550} style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Text>
        <Text size="xs" c={error ? color : 'dimmed'}>
          {error ?? (ended ? 'Added as a card' : 'Reading...')}
        </Text>
      </div>
    </Group>
  );
}

export function UploadCards({ variant }: Props): ReactNode {
  const [uploads, setUploads] = useState<Upload[]>();
  const queue = useRef({ count: 0, last: Promise.resolve() });

  const inView = useRef(false);
  useEffect(() => {
    inView.current = uploads !== undefined;
    return () => {
      inView.current = false;
    };
  }, [uploads]);

  function add(files: File[]): void {
    for (const file of files) {
      const id = ++queue.current.count;
      const end = (error?: string): void =>
        setUploads((all) =>
          all?.map((upload) => (upload.id === id ? { ...upload, ended: true, error } : upload)),
        );
      setUploads((all = []) => [...all, { id, name: file.name, ended: false }]);
      // One at a time, so that the cards are in the order of the files.
      queue.current.last = queue.current.last
        .then(() => api.upload('/api/content-cards/upload', file))
        .then(
          () => end(),
          (error: unknown) =>
            inView.current ? end(messageOf(error)) : toastError(`${file.name}: ${messageOf(error)}`),
        );
    }
  }

  // Not sooner: the first card takes the panel off the screen, and this dialog with it.
  function close(): void {
    setUploads(undefined);
    void queue.current.last.then(() => refresh('cards'));
  }

  const drop = <FileDrop multiple kinds="PDF, Word, Markdown, HTML or text" onFiles={add} />;
  return (
    <>
      {variant === 'panel' ? (
        <Panel title="Upload files" description="Each file becomes a card.">
          {drop}
        </Panel>
      ) : (
        <Button
          variant="default"
          size="xs"
          leftSection={<IconUpload size={14} />}
          onClick={() => setUploads([])}
        >
          Upload files
        </Button>
      )}
      {uploads && (
        <Dialog
          title="Upload files"
          onClose={close}
          actions={
            <Button loading={uploads.some(({ ended }) => !ended)} onClick={close}>
              Done
            </Button>
          }
        >
          {drop}
          <Stack
            component="ul"
            aria-label="Files"
            aria-live="polite"
            gap="sm"
            p={0}
            mb={0}
            mt={uploads.length > 0 ? 'md' : 0}
          >
            {uploads.map((upload) => (
              <UploadRow key={upload.id} {...upload} />
            ))}
          </Stack>
        </Dialog>
      )}
    </>
  );
}
