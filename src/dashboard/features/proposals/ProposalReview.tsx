import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconArrowBackUp, IconCheck, IconPencil } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Faq, Proposal } from '../../../contract/faqs.ts';
import { isOut } from '../../../contract/visibility.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment } from '../../lib/format.ts';
import { refresh } from '../../lib/query-client.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useSession } from '../accounts/session.ts';
import { Difference } from './Difference.tsx';
import { ReturnedNote } from './ReturnedNote.tsx';
import { SendBack } from './SendBack.tsx';

interface Props {
  faq: Faq;
  proposal: Proposal;
  onEdit(): void;
}

/** A proposal beside the FAQ as it is, and what the reader can do about it. */
export function ProposalReview({ faq, proposal, onEdit }: Props): ReactNode {
  const { author, version, outdated, returned } = proposal;
  const mayPublish = useMayPublish();
  const isOwn = useSession().email === author;
  const [dialog, setDialog] = useState<'return' | 'discard'>();
  const close = (): void => setDialog(undefined);

  // After a refusal too, so that whatever changed meanwhile comes into view.
  const path = `/api/faqs/${faq.id}/proposal`;
  const approve = useAction(
    () => api.post(`${path}/approve`, { revision: faq.revision, version }).finally(() => refresh('faqs')),
    {
      onSuccess: () =>
        toast(
          isOut(faq) ? 'Approved. Visitors see it now.' : "Approved. Visitors don't see this FAQ at present.",
        ),
    },
  );
  const discard = useAction(
    () =>
      api.delete(`${path}?version=${version}`).finally(() => {
        close();
        return refresh('faqs');
      }),
    { onSuccess: () => toast('Proposal discarded.') },
  );

  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        Proposed by {isOwn ? 'you' : (author ?? 'Askwell')}, {formatMoment(proposal.at)}.
        {!returned && " Visitors don't see it until it is approved."}
      </Text>
      <ReturnedNote returned={returned} />
      {outdated && (
        <Alert color="yellow" role="note" icon={<IconAlertTriangle />}>
          This FAQ has changed since the proposal was written. Approving it may undo that change.
        </Alert>
      )}
      <Difference now={faq} proposed={proposal} />
      <Group gap="xs">
        {mayPublish && (
          <Button
            size="xs"
            variant={returned ? 'default' : 'filled'}
            leftSection={<IconCheck size={14} />}
            loading={approve.isPending}
            onClick={() => approve.mutate()}
          >
            {outdated ? 'Approve anyway' : 'Approve'}
          </Button>
        )}
        {isOwn && (
          <Button
            size="xs"
            variant={returned ? 'filled' : 'default'}
            leftSection={<IconPencil size={14} />}
            onClick={onEdit}
          >
            Edit proposal
          </Button>
        )}
        {mayPublish && !isOwn && !returned && (
          <Button
            size="xs"
            variant="default"
            leftSection={<IconArrowBackUp size={14} />}
            onClick={() => setDialog('return')}
          >
            Send back
          </Button>
        )}
        {(mayPublish || isOwn) && (
          <Button size="xs" variant="subtle" color="red" onClick={() => setDialog('discard')}>
            Discard proposal
          </Button>
        )}
      </Group>
      {dialog === 'return' && <SendBack faqId={faq.id} proposal={proposal} onClose={close} />}
      {dialog === 'discard' && (
        <Confirm
          message="Discard this proposal?"
          note="Its text cannot be brought back. The FAQ stays as it is."
          busy={discard.isPending}
          onYes={() => discard.mutate()}
          onNo={close}
        />
      )}
    </Stack>
  );
}
