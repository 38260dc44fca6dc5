import { CloseButton, Group, Input, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { clockIn, momentIn } from '../../../contract/zoned-time.ts';

interface Props {
  label: string;
  /** What holds without a date. */
  description: string;
  timeZone: string;
  /** The time of day that a newly picked date has. */
  usualTime: string;
  error?: string;
  value: string | null;
  onChange(moment: string | null): void;
}

/** Two fields, because the browser's one for both gives nothing at all for a date without a time. */
export function MomentField({
  label,
  description,
  timeZone,
  usualTime,
  error,
  value,
  onChange,
}: Props): ReactNode {
  const [day = '', time = usualTime] = value ? clockIn(timeZone, value).split('T') : [];
  const [timeIsBlank, setTimeIsBlank] = useState(false);
  const change = (day: string, time: string): void =>
    onChange(day ? momentIn(timeZone, `${day}T${time}`) : null);

  return (
    <Input.Wrapper
      role="group"
      aria-label={label}
      label={label}
      labelElement="div"
      description={description}
      error={error}
    >
      <Group gap={6} my={5}>
        <TextInput
          type="date"
          aria-label={`${label}: date`}
          max="9998-12-31"
          flex="1 1 9rem"
          miw={0}
          value={day}
          onChange={({ target }) => change(target.value, time)}
        />
        {value && (
          <Group gap={6} wrap="nowrap">
            <TextInput
              type="time"
              aria-label={`${label}: time`}
              value={timeIsBlank ? '' : time}
              onBlur={() => setTimeIsBlank(false)}
              onChange={({ target }) => {
                setTimeIsBlank(!target.value);
                if (target.value) change(day, target.value);
              }}
            />
            <CloseButton aria-label={`${label}: clear`} onClick={() => onChange(null)} />
          </Group>
        )}
      </Group>
    </Input.Wrapper>
  );
}
