import { Button, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Gap } from '../../../contract/insights.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { WordingsField } from './WordingsField.tsx';

export function SplitGap({ gap, onClose }: { gap: Gap; onClose(): void }): ReactNode {
  const [wordings, setWordings] = useState<string[]>([]);
  const split = useAction(() => api.post(`/api/gaps/${gap.id}/split`, { wordings }), {
    inlineError: true,
    refresh: ['gaps'],
    onSuccess: onClose,
  });

  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Cancel
      </Button>
      <Button disabled={wordings.length === 0} loading={split.isPending} onClick={() => split.mutate()}>
        Make a separate gap
      </Button>
    </>
  );
  return (
    <Dialog title="Split this gap" size="lg" onClose={onClose} actions={actions}>
      <Stack>
        <WordingsField
          label="Which need a different answer?"
          description={`The rest stay with “${gap.question}”`}
          wordings={gap.examples.slice(1)}
          value={wordings}
          onChange={setWordings}
        />
        <Problem error={split.error} />
      </Stack>
    </Dialog>
  );
}
