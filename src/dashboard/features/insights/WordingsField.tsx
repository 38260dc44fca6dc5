import { Checkbox, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  label?: string;
  description?: string;
  wordings: string[];
  value: string[];
  onChange(value: string[]): void;
}

/** Visitors' words reach an FAQ only past the owner's eyes. */
export function WordingsField({
  label = 'Keep as other ways to ask',
  description = "These are visitors' own words, with email addresses and long numbers hidden. Tick those that your answer covers and that name nobody.",
  wordings,
  value,
  onChange,
}: Props): ReactNode {
  return (
    <Checkbox.Group label={label} description={description} value={value} onChange={onChange}>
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
