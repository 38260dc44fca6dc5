import { Button, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import type { MadeToken, TokenScope } from '../../../contract/tokens.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useInstallation } from '../accounts/session.ts';
import { Snippet } from '../settings/Snippet.tsx';
import { clientSettings } from './client-settings.ts';

function ShownOnce({ made, onClose }: { made: MadeToken; onClose(): void }): ReactNode {
  const { publicUrl } = useInstallation();
  return (
    <Dialog
      title="Copy your token"
      size="lg"
      onClose={onClose}
      actions={<Button onClick={onClose}>Done</Button>}
    >
      <Stack>
        <Text>It is shown only now. Keep it as you would a password, and out of any web page.</Text>
        <Snippet title="Token" text="For an app or a script." code={made.token} />
        <Snippet
          title="For an AI assistant"
          text="Paste this into its MCP settings. Its tools cannot publish."
          code={clientSettings(`${publicUrl}/api/mcp`, made.token)}
        />
      </Stack>
    </Dialog>
  );
}

export function NewTokenDialog({ onClose }: { onClose(): void }): ReactNode {
  const formId = useId();
  const [name, setName] = useInputState('');
  const [scope, setScope] = useState<TokenScope>('read');
  const [end, setEnd] = useInputState('');
  const writing = useMayPublish()
    ? 'Also adds, changes, publishes and deletes.'
    : 'Also adds drafts and proposals.';
  const making = useAction(
    () => api.post<MadeToken>('/api/tokens', { name, scope, expiresAt: end || null }),
    {
      refresh: ['tokens'],
      inlineError: true,
    },
  );

  function send(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    // A half-typed date reads as empty, which would make a token that never ends.
    if (event.currentTarget.reportValidity()) making.mutate();
  }

  if (making.data) return <ShownOnce made={making.data} onClose={onClose} />;
  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} loading={making.isPending}>
        Make Token
      </Button>
    </>
  );
  return (
    <Dialog title="New token" onClose={onClose} actions={actions}>
      <form id={formId} noValidate onSubmit={send} onChange={() => making.error && making.reset()}>
        <Stack>
          <TextInput
            label="Name"
            description="Activity shows it beside what the program does."
            data-autofocus
            autoComplete="off"
            maxLength={LIMITS.labelChars}
            value={name}
            onChange={setName}
          />
          <Radio.Group
            label="What it may do"
            value={scope}
            onChange={(scope) => setScope(scope as TokenScope)}
          >
            <Stack gap="xs" mt={6}>
              <Radio value="read" label="Read" description="FAQs, drafts, cards, chats and reports." />
              <Radio value="write" label="Read and write" description={writing} />
            </Stack>
          </Radio.Group>
          <TextInput label="Stops working on (optional)" type="date" value={end} onChange={setEnd} />
          <Problem error={making.error} />
        </Stack>
      </form>
    </Dialog>
  );
}
