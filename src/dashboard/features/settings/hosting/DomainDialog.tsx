import { Alert, Anchor, Button, Stack, Text, TextInput } from '@mantine/core';
import { IconAlertTriangle, IconRefresh } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { DomainSetup } from '../../../../contract/domains.ts';
import { isLocalHost } from '../../../../contract/links.ts';
import { domainAddress } from '../../../../contract/site-addresses.ts';
import { type Action, useAction } from '../../../lib/action.ts';
import { api, messageOf } from '../../../lib/api.ts';
import { toast } from '../../../lib/toast.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Problem } from '../../../ui/Problem.tsx';
import { useInstallation } from '../../accounts/session.ts';
import { saveSettings } from '../queries.ts';
import { Records } from './Records.tsx';

const SETUP = '/api/domains/setup';
const FORM = 'domain-form';

type Question = 'remove' | 'useEarly';

function NameForm({ want }: { want: Action<string | null> }): ReactNode {
  const [typed, setTyped] = useState('');
  return (
    <form
      id={FORM}
      onSubmit={(event) => {
        event.preventDefault();
        // People paste from the address bar.
        want.mutate(typed.trim().replace(/^https?:\/\/|\/$/gi, ''));
      }}
    >
      <TextInput
        label="Domain"
        description="A name that you own and use for nothing else. Links to the present address keep working."
        placeholder="help.example.com"
        required
        withAsterisk={false}
        data-autofocus
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
        value={typed}
        error={want.error && messageOf(want.error)}
        onChange={({ target }) => setTyped(target.value)}
      />
    </form>
  );
}

function useWant(): Action<string | null> {
  return useAction((domain: string | null) => api.put(SETUP, { domain }), {
    refresh: ['domain'],
    inlineError: true,
  });
}

function Guidance({ setup }: { setup: DomainSetup }): ReactNode {
  const { publicUrl } = useInstallation();
  const address = domainAddress(setup.domain, publicUrl);
  return (
    <>
      {isLocalHost(new URL(publicUrl).hostname) && (
        <Alert color="yellow" icon={<IconAlertTriangle />}>
          Askwell runs at {publicUrl}, which works only on this computer. Put it on a server and set
          PUBLIC_URL before you add a record.
        </Alert>
      )}
      {setup.inUse ? (
        <Text>
          Your site is at{' '}
          <Anchor href={address} target="_blank" underline="always">
            {setup.spelling}
          </Anchor>
          . Keep this record at the company that manages the domain.
        </Text>
      ) : (
        <Text>
          Add {setup.records.length > 1 ? 'these DNS records' : 'this DNS record'} at the company that manages{' '}
          <b>{setup.spelling}</b>. That can take a few hours to show, so you can close this and come back.
        </Text>
      )}
    </>
  );
}

export function DomainDialog({ onClose }: { onClose(): void }): ReactNode {
  const query = useQuery({
    queryKey: ['domain'],
    queryFn: () => api.get<{ setup: DomainSetup | null }>(SETUP),
    staleTime: 0,
  });
  const setup = query.data?.setup;
  const [question, setQuestion] = useState<Question>();
  const want = useWant();
  const save = useAction(
    (domain: string | null) => saveSettings({ domain }).finally(() => setQuestion(undefined)),
    {
      refresh: ['domain', 'faqs'],
      onSuccess: ({ domain }) => toast(domain ? 'Your domain is in use.' : 'The domain was removed.'),
    },
  );
  const lacks = (purpose: string): boolean =>
    setup?.records.some((record) => record.purpose === purpose && record.state !== 'found') ?? false;

  const actions = setup ? (
    <>
      <Button
        variant="subtle"
        color={setup.inUse ? 'red' : 'gray'}
        mr="auto"
        loading={want.isPending}
        onClick={() => (setup.inUse ? setQuestion('remove') : want.mutate(null))}
      >
        {setup.inUse ? 'Remove domain' : 'Choose another'}
      </Button>
      <Button
        variant={lacks('proof') ? 'filled' : 'default'}
        leftSection={<IconRefresh size={16} />}
        loading={query.isFetching}
        onClick={() => query.refetch()}
      >
        Check again
      </Button>
      {!setup.inUse && !lacks('proof') && (
        <Button
          loading={save.isPending}
          onClick={() => (lacks('route') ? setQuestion('useEarly') : save.mutate(setup.domain))}
        >
          Use this domain
        </Button>
      )}
    </>
  ) : (
    <Button type="submit" form={FORM} loading={want.isPending} disabled={!query.data}>
      Continue
    </Button>
  );

  return (
    <Dialog title="Your own domain" size={680} onClose={onClose} actions={actions}>
      <Loaded query={query} failure="Failed to check the domain.">
        {({ setup }) =>
          setup ? (
            <Stack>
              <Guidance setup={setup} />
              <Records setup={setup} />
              <Problem error={query.error ?? want.error} />
            </Stack>
          ) : (
            <NameForm want={want} />
          )
        }
      </Loaded>
      {setup && question && (
        <Confirm
          message={question === 'remove' ? `Stop using ${setup.spelling}?` : `Use ${setup.spelling} already?`}
          note={
            question === 'remove'
              ? 'Links to it stop working. Your site stays at its Askwell address.'
              : 'It does not seem to lead here yet. Until it does, links from the chat and from search engines lead nowhere.'
          }
          busy={save.isPending}
          onYes={() => save.mutate(question === 'remove' ? null : setup.domain)}
          onNo={() => setQuestion(undefined)}
        />
      )}
    </Dialog>
  );
}
