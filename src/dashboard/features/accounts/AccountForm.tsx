import { Button, Stack, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { MIN_PASSWORD_CHARS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { useAction } from '../../lib/action.ts';
import { Problem } from '../../ui/Problem.tsx';

export interface Entered {
  password: string;
}

interface Props {
  email?: { value: string; onChange(email: string): void };
  /** A new password is typed twice. */
  password?: 'current' | 'new';
  submit: string;
  onSubmit(entered: Entered): Promise<unknown>;
}

/** Asks for an email address, a password or both. */
export function AccountForm({ email, password: kind, submit, onSubmit }: Props): ReactNode {
  const [password, setPassword] = useInputState('');
  const [again, setAgain] = useInputState('');
  const [mistake, setMistake] = useState<string>();
  const sending = useAction(onSubmit, { inlineError: true });

  function findMistake(): string | undefined {
    if (kind !== 'new') return undefined;
    if (email?.value.trim() === '' || !password || !again) return MESSAGES.fillAllFields;
    return password === again ? undefined : 'Passwords do not match.';
  }

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    const found = findMistake();
    setMistake(found);
    if (!found) sending.mutate({ password });
  }

  return (
    <form noValidate onSubmit={send}>
      <Stack>
        {email && (
          <TextInput
            label="Email"
            type="email"
            autoComplete="username"
            data-autofocus
            value={email.value}
            onChange={({ target }) => email.onChange(target.value)}
          />
        )}
        {kind && (
          <TextInput
            label="Password"
            type="password"
            description={kind === 'new' && `At least ${MIN_PASSWORD_CHARS} characters.`}
            autoComplete={`${kind}-password`}
            value={password}
            onChange={setPassword}
          />
        )}
        {kind === 'new' && (
          <TextInput
            label="Confirm Password"
            type="password"
            autoComplete="new-password"
            value={again}
            onChange={setAgain}
          />
        )}
        <Problem error={mistake ?? sending.error} />
        <Button type="submit" loading={sending.isPending}>
          {submit}
        </Button>
      </Stack>
    </form>
  );
}
