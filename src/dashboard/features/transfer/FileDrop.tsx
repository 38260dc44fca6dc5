import { Stack, Text } from '@mantine/core';
import { IconFileUpload } from '@tabler/icons-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import classes from './file-drop.module.css';

interface Props {
  kinds: string;
  maxBytes?: number;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

/** Takes any file: the server tells by the content what it can read, and says why not. */
export function FileDrop({
  kinds,
  maxBytes = LIMITS.fileBytes,
  multiple = false,
  onFiles,
}: Props): ReactNode {
  const label = multiple ? 'Drop files here or choose them' : 'Drop a file here or choose one';
  const [hovering, setHovering] = useState(false);

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) onFiles([...target.files]);
    // Or choosing the same file again would go unnoticed.
    target.value = '';
  }

  return (
    <Stack gap={2} align="center" className={classes.area} data-hovering={hovering || undefined}>
      <IconFileUpload size={26} stroke={1.5} color="var(--mantine-color-dimmed)" />
      <Text size="sm" fw={550}>
        {label}
      </Text>
      <Text size="xs" c="dimmed">
        {kinds}, up to {formatBytes(maxBytes)}
      </Text>
      <input
        type="file"
        aria-label={label}
        multiple={multiple}
        onChange={take}
        onDragEnter={() => setHovering(true)}
        onDragLeave={() => setHovering(false)}
        onDrop={() => setHovering(false)}
      />
    </Stack>
  );
}
