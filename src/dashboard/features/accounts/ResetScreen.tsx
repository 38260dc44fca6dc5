import { Anchor, Container, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { Session } from '../../../contract/accounts.ts';
import { api } from '../../lib/api.ts';
import { toast } from '../../lib/toast.tsx';
import { AccountForm, type Entered } from './AccountForm.tsx';
import { useOpenSignIn } from './SignInProvider.tsx';
import { setSession } from './session.ts';

export function ResetScreen(): ReactNode {
  useDocumentTitle('Choose a new password · Askwell');
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const openSignIn = useOpenSignIn();

  async function reset({ password }: Entered): Promise<void> {
    setSession(
      await api.post<Session>('/api/reset-password', { token: params.get('token') ?? '', password }),
    );
    toast('Your password has been changed.');
    await navigate('/knowledge', { replace: true });
  }

  return (
    <Container size={460} py={64}>
      <Paper withBorder p="xl">
        <Stack>
          <Title order={1} size="1.375rem">
            Choose a new password
          </Title>
          <Text size="sm" c="dimmed">
            This signs you out everywhere else.
          </Text>
          <AccountForm password="new" submit="Set Password" onSubmit={reset} />
          <Anchor component="button" type="button" size="sm" onClick={() => openSignIn('forgot')}>
            Ask for a new link
          </Anchor>
        </Stack>
      </Paper>
    </Container>
  );
}
