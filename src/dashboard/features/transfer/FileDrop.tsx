import '@mantine/dropzone/styles.css';
import { Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconFileUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatBytes, LIMITS } from '../../../contract/limits.ts';

interface Props {
  kinds: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

/** Takes any file: the server tells by the content what it can read, and says why not. */
export function FileDrop({ kinds, multiple = false, onFiles }: Props): ReactNode {
  const label = multiple ? 'Drop files here or choose them' : 'Drop a file here or choose one';
  return (
    <Dropzone
      multiple={multiple}
      onDrop={onFiles}
      radius="md"
      useFsAccessApi={false}
      inputProps={{ 'aria-label': label }}
    >
      <Stack gap={2} align="center" ta="center">
        <IconFileUpload size={26} stroke={1.5} color="var(--mantine-color-dimmed)" />
        <Text size="sm" fw={550}>
          {label}
        </Text>
        <Text size="xs" c="dimmed">
          {kinds}, up to {formatBytes(LIMITS.fileBytes)}
        </Text>
      </Stack>
    </Dropzone>
  );
}
