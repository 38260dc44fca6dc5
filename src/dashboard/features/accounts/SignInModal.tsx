import { Alert, Anchor, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Location, useLocation, useNavigate } from 'react-router';
import type { Session } from '../../../contract/accounts.ts';
import { ApiError, api } from '../../lib/api.ts';
import { bindTab } from '../../lib/tab.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { AccountForm, type Entered } from './AccountForm.tsx';
import { setSession, useInstallation } from './session.ts';

export type SignInMode = 'signin' | 'signup' | 'forgot' | 'reset-sent';

const FORMS = {
  signin: { submit: 'Sign In', password: 'current' },
  signup: { submit: 'Create Account', password: 'new' },
  forgot: { submit: 'Send Reset Link', password: undefined },
} as const;

const LINKS: Record<SignInMode, [label: string, target: SignInMode][]> = {
  signin: [
    ['Create Account', 'signup'],
    ['Forgot Password', 'forgot'],
  ],
  signup: [['Sign In', 'signin']],
  forgot: [['Cancel', 'signin']],
  'reset-sent': [['Back to Sign In', 'signin']],
};

/** A new page counts days as its owner does. Should that fail, it stays on UTC until the settings say otherwise. */
async function adoptTimeZone(session: Session): Promise<void> {
  bindTab(session);
  await api
    .put('/api/MetaData', { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone })
    .catch(() => {});
}

/** Whether the address asks for something in particular, as a bookmark or a mailed link does. */
function isDeepLink({ pathname, state }: Location): boolean {
  return !state?.fromHome && !['/join', '/reset-password'].includes(pathname);
}

interface Props {
  mode: SignInMode;
  /** Why somebody who was signed in is asked again. */
  reason: string;
  /** Undefined closes the modal. */
  onMode(mode: SignInMode | undefined): void;
}

export function SignInModal({ mode, reason, onMode }: Props): ReactNode {
  const { session: ended, signupsOpen, mail } = useInstallation();
  const navigate = useNavigate();
  const here = useLocation();
  const [email, setEmail] = useState(ended?.email ?? '');
  const [refused, setRefused] = useState(false);
  const [resetMessage, setResetMessage] = useState('');

  async function submit({ password }: Entered): Promise<void> {
    if (mode === 'forgot') {
      setResetMessage((await api.post<{ message: string }>('/api/forgot-password', { email })).message);
      return onMode('reset-sent');
    }
    const session = await api.post<Session>(`/api/${mode}`, { email, password }).catch((error: unknown) => {
      setRefused(error instanceof ApiError && error.code === 'wrong_credentials');
      throw error;
    });
    if (mode === 'signin' && session.email === ended?.email) {
      // The tab stays on its site, even one that has gone meanwhile: its unsaved text belongs nowhere else.
      setSession(ended);
    } else {
      if (mode === 'signup') await adoptTimeZone(session);
      if (ended || mode === 'signup' || !isDeepLink(here)) await navigate('/knowledge');
      setSession(session);
    }
    onMode(undefined);
  }

  const titles = {
    signin: 'Sign in to Askwell',
    signup: 'Create your account',
    forgot: 'Reset your password',
    'reset-sent': mail ? 'Check your email' : 'Mail is not set up',
  };
  return (
    <Dialog title={titles[mode]} onClose={() => onMode(undefined)}>
      <Stack>
        {ended && reason && mode === 'signin' && (
          <Alert color="yellow" style={{ overflowWrap: 'anywhere' }}>
            {reason} Your unsaved text is kept.
          </Alert>
        )}
        {mode === 'signup' && !signupsOpen && (
          <Alert color="yellow">This Askwell takes no new accounts. Ask its owner for an invitation.</Alert>
        )}
        {mode === 'reset-sent' ? (
          <Text role="status">{resetMessage}</Text>
        ) : (
          <AccountForm
            key={mode}
            {...FORMS[mode]}
            email={{ value: email, onChange: setEmail }}
            onSubmit={submit}
          />
        )}
        {/* The same for every address, so that it does not tell a stranger who had an account. */}
        {refused && mode === 'signin' && (
          <Text size="sm" c="dimmed">
            Were you invited to somebody's site? If it was your only one, and you were removed or the site was
            deleted, your account was deleted too. Ask for a new invitation.
          </Text>
        )}
        <Group justify={LINKS[mode].length > 1 ? 'space-between' : 'center'}>
          {LINKS[mode].map(([label, target]) => (
            <Anchor key={label} component="button" type="button" size="sm" onClick={() => onMode(target)}>
              {label}
            </Anchor>
          ))}
        </Group>
      </Stack>
    </Dialog>
  );
}
