import { Button, Group, Loader, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconCircleCheck, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { FileDrop } from './FileDrop.tsx';
import { LeftOut } from './LeftOut.tsx';
import type { Upload, Uploads } from './uploads.ts';

interface Props {
  uploads: Uploads;
}

const TITLE = 'Upload files';
const KINDS = 'PDF, Word, Markdown, HTML or text';

function UploadRow({ name, ended, error, leftOut }: Upload): ReactNode {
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
        <LeftOut notes={leftOut} />
      </div>
    </Group>
  );
}

export function UploadPanel({ uploads }: Props): ReactNode {
  return (
    <Panel title={TITLE} description="Each file becomes a card.">
      <FileDrop multiple kinds={KINDS} onFiles={uploads.add} />
    </Panel>
  );
}

export function UploadButton({ uploads }: Props): ReactNode {
  return (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconUpload size={14} />}
      onClick={() => uploads.add([])}
    >
      {TITLE}
    </Button>
  );
}

export function UploadDialog({ uploads: { list, add, close } }: Props): ReactNode {
  if (!list) return null;
  const actions = (
    <Button loading={list.some(({ ended }) => !ended)} onClick={close}>
      Done
    </Button>
  );
  return (
    <Dialog title={TITLE} onClose={close} actions={actions}>
      <FileDrop multiple kinds={KINDS} onFiles={add} />
      <Stack
        component="ul"
        aria-label="Files"
        aria-live="polite"
        gap="sm"
        p={0}
        mb={0}
        mt={list.length > 0 ? 'md' : 0}
      >
        {list.map((upload) => (
          <UploadRow key={upload.id} {...upload} />
        ))}
      </Stack>
    </Dialog>
  );
}
