import { Button, Stack, Text, TextInput, type TextInputProps } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { type ReactNode, type SyntheticEvent, useId } from 'react';
import { useAction } from '../../lib/action.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';

interface Props {
  title: string;
  /** The button that does it. */
  label: string;
  act(entered: string): Promise<void>;
  onClose(): void;
  /** What will happen. */
  children?: ReactNode;
}

interface Field {
  field: TextInputProps;
  initial?: string;
  color?: string;
}

function OneFieldDialog({
  title,
  label,
  act,
  onClose,
  children,
  field,
  initial = '',
  color,
}: Props & Field): ReactNode {
  const formId = useId();
  const [entered, setEntered] = useInputState(initial);
  const action = useAction(() => act(entered), { inlineError: true });

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    action.mutate();
  }

  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Cancel
      </Button>
      <Button color={color} type="submit" form={formId} loading={action.isPending || action.isSuccess}>
        {label}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <form id={formId} onSubmit={send}>
        <Stack>
          {children && <Text style={{ overflowWrap: 'anywhere' }}>{children}</Text>}
          <TextInput {...field} data-autofocus value={entered} onChange={setEntered} />
          <Problem error={action.error} />
        </Stack>
      </form>
    </Dialog>
  );
}

/** For what cannot be undone. */
export function ConfirmByPassword(props: Props): ReactNode {
  const field = { label: 'Your Password', type: 'password', autoComplete: 'current-password' };
  return <OneFieldDialog {...props} field={field} color="red" />;
}

/** Asks for the name of a site. */
export function NameDialog({ name, ...props }: Props & { name?: string }): ReactNode {
  const field = {
    label: 'Name',
    required: true,
    withAsterisk: false,
    description: 'Visitors see it at the top of the help page.',
  };
  return <OneFieldDialog {...props} field={field} initial={name} />;
}
