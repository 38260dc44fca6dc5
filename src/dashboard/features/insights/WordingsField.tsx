import { Checkbox, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  wordings: string[];
  value: string[];
  onChange(value: string[]): void;
}

/** The only way by which visitors' words reach an FAQ: past the owner's eyes. */
export function WordingsField({ wordings, value, onChange }: Props): ReactNode {
  return (
    <Checkbox.Group
      label="Keep as other ways to ask"
      description="These are visitors' own words. Email addresses and long numbers are hidden; untick any that name a person or ask something else."
      value={value}
      onChange={onChange}
    >
      <Stack gap="xs" mt="xs">
        {wordings.map((wording) => (
          <Checkbox
            key={wording}
            value={wording}
            label={<bdi style={{ overflowWrap: 'anywhere' }}>{wording}</bdi>}
          />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
