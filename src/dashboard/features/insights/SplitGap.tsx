import { type ReactNode, useState } from 'react';
import type { Gap } from '../../../contract/insights.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { ActionDialog } from '../../ui/ActionDialog.tsx';
import { WordingsField } from './WordingsField.tsx';

export function SplitGap({ gap, onClose }: { gap: Gap; onClose(): void }): ReactNode {
  const [wordings, setWordings] = useState<string[]>([]);
  const split = useAction(() => api.post(`/api/gaps/${gap.id}/split`, { wordings }), {
    inlineError: true,
    refresh: ['gaps'],
    onSuccess: onClose,
  });

  return (
    <ActionDialog
      title="Split this gap"
      label="Make a separate gap"
      disabled={wordings.length === 0}
      action={split}
      onAct={() => split.mutate()}
      onClose={onClose}
    >
      <WordingsField
        label="Which need a different answer?"
        description={`The rest stay with “${gap.question}”`}
        wordings={gap.examples.slice(1)}
        value={wordings}
        onChange={setWordings}
      />
    </ActionDialog>
  );
}
