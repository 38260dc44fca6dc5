import { Alert, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq, Proposal } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';
import { changedFields } from '../../lib/changes.ts';
import { useEditing } from '../../lib/editing.ts';
import { toast } from '../../lib/toast.tsx';
import { Conflict } from '../../ui/Conflict.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { RichText } from '../../ui/RichText.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useSession } from '../accounts/session.ts';
import { WordingFields } from '../answers/WordingFields.tsx';
import { EnhanceAnswer } from '../authoring/EnhanceAnswer.tsx';
import { Difference } from './Difference.tsx';
import { ReturnedNote } from './ReturnedNote.tsx';
import { PROPOSED, type Wording, wordingOf } from './wording.ts';

const SAVE_LABEL = 'Propose change';
const TITLE = 'Propose a change';

interface Props {
  faq: Faq;
  onClose(): void;
}

function ProposalForm({ faq, onClose }: Props): ReactNode {
  const mayPublish = useMayPublish();
  const { email } = useSession();
  const path = `/api/faqs/${faq.id}`;

  function propose(changes: Partial<Wording>, { revision, proposal }: Faq): Promise<Faq> {
    // What was proposed before goes again, in case that proposal has been discarded meanwhile.
    const earlier = changedFields(wordingOf(faq), fields);
    return api.put<Faq>(`${path}/proposal`, { ...earlier, ...changes, revision, version: proposal?.version });
  }
  const { fields, set, dirty, saving, save, error, conflict } = useEditing({
    saved: faq,
    toFields: (saved = faq) => wordingOf(saved.proposal ?? saved),
    create: (fields) => propose(fields, faq),
    update: propose,
    reload: () => api.get<Faq>(path),
    refresh: ['faqs'],
    onSaved() {
      toast(mayPublish ? "Change prepared. Visitors don't see it until you approve it." : PROPOSED);
      onClose();
    },
  });
  const stored = conflict?.theirs.proposal;
  const isTaken = stored !== undefined && stored.author !== email;
  // What changed meanwhile is the FAQ, or this person's own proposal in another tab.
  const newer = stored && stored.version !== faq.proposal?.version ? stored : conflict?.theirs;

  return (
    <FormDialog
      title={TITLE}
      saveLabel={SAVE_LABEL}
      dirty={dirty}
      saving={saving}
      onSave={save}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        The FAQ stays as it is until{' '}
        {mayPublish ? 'you or a colleague approve' : 'the owner or a colleague approves'} the change.
      </Text>
      <ReturnedNote returned={faq.proposal?.returned ?? null} />
      {faq.proposal?.outdated && (
        <Alert
          color="yellow"
          role="note"
          title="This FAQ has changed since you wrote your proposal. It now reads:"
        >
          <Text size="sm" fw={600} dir="auto">
            {faq.question}
          </Text>
          <RichText html={faq.answer ?? ''} />
        </Alert>
      )}
      <WordingFields id={faq.id} fields={fields} onChange={set} />
      <EnhanceAnswer
        value={{ tags: faq.tags, flags: faq.flags, sources: faq.sources, ...fields }}
        onChange={({ answer }) => set({ answer })}
        saveLabel={SAVE_LABEL}
      />
      {conflict && newer && !isTaken ? (
        <Conflict
          what="FAQ"
          theirs={{ title: newer.question, html: newer.answer ?? '' }}
          onKeepMine={conflict.keepMine}
          onTakeTheirs={conflict.takeTheirs}
        />
      ) : (
        <Problem error={error} />
      )}
    </FormDialog>
  );
}

function Taken({ faq, proposal, onClose }: Props & { proposal: Proposal }): ReactNode {
  return (
    <Dialog title={TITLE} size={900} onClose={onClose}>
      <Stack>
        <Text style={{ overflowWrap: 'anywhere' }}>
          {proposal.author} has already proposed a change to this FAQ. It has to be approved or discarded
          first.
        </Text>
        <Difference now={faq} proposed={proposal} />
      </Stack>
    </Dialog>
  );
}

/** Changes an FAQ's question or answer for approval. */
export function ProposalModal({ faq, onClose }: Props): ReactNode {
  const { email } = useSession();
  return faq.proposal && faq.proposal.author !== email ? (
    <Taken faq={faq} proposal={faq.proposal} onClose={onClose} />
  ) : (
    <ProposalForm faq={faq} onClose={onClose} />
  );
}
