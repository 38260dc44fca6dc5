import { Button, Group, Paper, Stack, Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Translation, TranslationProposal } from '../../../contract/translations.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useSession } from '../accounts/session.ts';
import { ReturnedNote } from '../proposals/ReturnedNote.tsx';
import { FactDoubts, WordingDifference } from './Changes.tsx';
import type { Place } from './queries.ts';

const DONE = {
  approve: 'Change approved.',
  return: 'Sent back with your note.',
  discard: 'Proposal discarded.',
};

interface Props {
  place: Place;
  translation: Translation;
  proposal: TranslationProposal;
  /** Set while the form holds unsaved text, which a decision would throw away. */
  disabled: boolean;
  onDecided(): void;
}

export function ProposedChange({
  place: { language, kind, key },
  translation,
  proposal,
  disabled,
  onDecided,
}: Props): ReactNode {
  const [note, setNote] = useState<string>();
  const mayPublish = useMayPublish();
  const isOwn = useSession().email === proposal.author;
  const decide = useAction(
    (decision: keyof typeof DONE) =>
      api.post(`/api/translations/${language}/proposal/${decision}`, {
        kind,
        key,
        revision: translation.revision,
        note,
      }),
    {
      refresh: ['translations'],
      onSuccess(_, decision) {
        toast(DONE[decision]);
        onDecided();
      },
    },
  );
  const shared = { size: 'xs', disabled: disabled || decide.isPending };

  return (
    <Paper component="section" aria-label="Proposed change" withBorder p="sm" radius="md">
      <Stack gap="xs">
        <Text size="sm" fw={600} style={{ overflowWrap: 'anywhere' }}>
          Proposed by {proposal.author ?? 'your language model'}, {formatMoment(proposal.at)}
        </Text>
        <ReturnedNote returned={proposal.returned} />
        <WordingDifference kind={kind} from={translation} to={proposal} />
        <FactDoubts flags={proposal.flags} />
        {note !== undefined && (
          <Textarea
            label="What should change?"
            autoFocus
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        )}
        <Group gap="xs">
          {mayPublish && note === undefined && (
            <Button {...shared} onClick={() => decide.mutate('approve')}>
              Approve
            </Button>
          )}
          {mayPublish && proposal.author && !isOwn && (
            <Button
              {...shared}
              variant="default"
              onClick={() => (note === undefined ? setNote('') : decide.mutate('return'))}
            >
              Send back
            </Button>
          )}
          {(mayPublish || isOwn) && (
            <Button {...shared} variant="default" onClick={() => decide.mutate('discard')}>
              {isOwn ? 'Withdraw' : 'Discard'}
            </Button>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}
