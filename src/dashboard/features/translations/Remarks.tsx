import { List } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Remark } from '../../../contract/translations.ts';

export function Remarks({ remarks }: { remarks: Remark[] }): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <List
      size="sm"
      spacing={4}
      mt="xs"
      mah={240}
      tabIndex={0}
      aria-label="Remarks"
      style={{ overflowY: 'auto', overflowWrap: 'anywhere' }}
    >
      {remarks.map(({ text, message }, at) => (
        <List.Item key={at}>
          “<bdi>{text}</bdi>”: {message}
        </List.Item>
      ))}
    </List>
  );
}
