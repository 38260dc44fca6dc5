import { NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../lib/action.ts';
import { plural } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { saveSettings, useSettings } from '../settings/queries.ts';

const CHOICES = [1, 7, 30, 90, 180, 365, 730];

export function Retention(): ReactNode {
  const current = useSettings().data?.chatRetentionDays;
  const [shorter, setShorter] = useState<number>();
  const save = useAction((chatRetentionDays: number) => saveSettings({ chatRetentionDays }), {
    onSuccess({ chatRetentionDays }) {
      setShorter(undefined);
      toast(`Chats are now kept for ${plural(chatRetentionDays, 'day')}.`);
    },
  });
  if (current === undefined) return null;

  const days = [...new Set([...CHOICES, current])].sort((a, b) => a - b);
  return (
    <>
      <NativeSelect
        aria-label="Keep chats for"
        data={days.map((count) => ({ value: String(count), label: `Keep for ${plural(count, 'day')}` }))}
        value={current}
        onChange={({ target }) =>
          (Number(target.value) < current ? setShorter : save.mutate)(Number(target.value))
        }
      />
      {shorter && (
        <Confirm
          message={`Keep chats for only ${plural(shorter, 'day')}?`}
          note="Older chats are deleted for good within an hour. The figures stay."
          busy={save.isPending}
          onYes={() => save.mutate(shorter)}
          onNo={() => setShorter(undefined)}
        />
      )}
    </>
  );
}
