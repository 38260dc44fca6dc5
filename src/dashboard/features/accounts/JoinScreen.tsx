import { Alert, Anchor, Button, Container, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { InvitationPreview, Session } from '../../../contract/accounts.ts';
import { ApiError, api } from '../../lib/api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { AccountForm, type Entered } from './AccountForm.tsx';
import { useOpenSignIn } from './SignInProvider.tsx';
import { setSession, useInstallation } from './session.ts';

function Invitation({
  token,
  email,
  pageName,
  owner,
  role,
  hasAccount,
}: InvitationPreview & { token: string }): ReactNode {
  const navigate = useNavigate();
  const openSignIn = useOpenSignIn();
  const { session } = useInstallation();
  const signedIn = session?.email === email;

  async function join({ password }: Entered): Promise<void> {
    const joined = await api.post<Session>('/api/join', { token, password });
    await navigate('/faq', { replace: true });
    setSession(joined);
  }

  return (
    <>
      <Text style={{ overflowWrap: 'anywhere' }}>
        <b>{owner}</b> invites you to work on their site <b>{pageName}</b>, as a {role}.{' '}
        {!signedIn && (
          <>
            {hasAccount ? 'Enter the password of' : 'Choose a password for'} <b>{email}</b>.{' '}
          </>
        )}
        {hasAccount && 'You keep the sites that you have.'}
      </Text>
      {session && !signedIn && (
        <Alert color="yellow">
          You are signed in as {session.email}. Joining switches this browser to the invited account.
        </Alert>
      )}
      <AccountForm
        password={signedIn ? undefined : hasAccount ? 'current' : 'new'}
        submit="Join"
        onSubmit={join}
      />
      {hasAccount && !signedIn && (
        <Anchor component="button" type="button" size="sm" onClick={() => openSignIn('forgot')}>
          Forgot Password
        </Anchor>
      )}
    </>
  );
}

export function JoinScreen(): ReactNode {
  useDocumentTitle('Join a site · Askwell');
  const token = useSearchParams()[0].get('token') ?? '';
  const openSignIn = useOpenSignIn();
  const query = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => api.get<InvitationPreview>(`/api/join?token=${encodeURIComponent(token)}`),
  });
  const ended = query.error instanceof ApiError && query.error.code === 'not_found';

  return (
    <Container size={460} py={64}>
      <Paper withBorder p="xl">
        <Stack>
          <Title order={1} size="1.375rem">
            {ended ? 'This link no longer works' : 'Join your colleagues'}
          </Title>
          {ended ? (
            <>
              <Text>
                {query.error?.message} Ask the site's owner for a new one, or sign in if you have joined.
              </Text>
              <Button onClick={() => openSignIn('signin')}>Sign In</Button>
            </>
          ) : (
            <Loaded query={query}>{(invitation) => <Invitation token={token} {...invitation} />}</Loaded>
          )}
        </Stack>
      </Paper>
    </Container>
  );
}
