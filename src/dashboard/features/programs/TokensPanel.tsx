import { Badge, Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ListedToken } from '../../../contract/tokens.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../accounts/Row.tsx';
import { useSession } from '../accounts/session.ts';
import { NewTokenDialog } from './NewTokenDialog.tsx';

function Token({ id, name, scope, madeBy, expiresAt, lastUsedAt }: ListedToken): ReactNode {
  const [asking, { open, close }] = useDisclosure();
  const revoking = useAction(() => api.delete(`/api/tokens/${id}`), {
    refresh: ['tokens'],
    onSuccess: () => toast('The token no longer works.'),
  });
  const hasEnded = expiresAt !== null && Date.parse(expiresAt) <= Date.now();
  const facts = [
    scope === 'read' ? 'Reads' : 'Reads and writes',
    madeBy !== useSession().email && `Made by ${madeBy}`,
    lastUsedAt ? `Last used ${formatMoment(Date.parse(lastUsedAt))}` : 'Never used',
    expiresAt && `${hasEnded ? 'Ended' : 'Ends'} ${formatMoment(Date.parse(expiresAt))}`,
  ];
  return (
    <Row name={name} note={facts.filter(Boolean).join(' · ')}>
      {hasEnded && (
        <Badge variant="light" color="gray">
          Ended
        </Badge>
      )}
      <Button variant="default" size="xs" aria-label={`Revoke ${name}`} onClick={open}>
        Revoke
      </Button>
      {asking && (
        <Confirm
          message={`Revoke “${name}”?`}
          note="The program that uses it is shut out at once. What it has written stays."
          busy={revoking.isPending}
          onYes={() => revoking.mutate()}
          onNo={close}
        />
      )}
    </Row>
  );
}

export function TokensPanel(): ReactNode {
  const [making, { open, close }] = useDisclosure();
  const query = useQuery({
    queryKey: ['tokens'],
    queryFn: () => api.get<{ tokens: ListedToken[] }>('/api/tokens'),
  });
  return (
    <Panel
      title="Tokens"
      description="A token is a password for one program. It opens this site's content and reports, never people or your account."
      actions={<Button onClick={open}>New Token</Button>}
    >
      <Loaded query={query}>
        {({ tokens }) =>
          tokens.length === 0 ? (
            <Text size="sm" c="dimmed">
              No tokens yet. Make one for each program, so that you can shut one out by itself.
            </Text>
          ) : (
            <Rows>
              {tokens.map((token) => (
                <Token key={token.id} {...token} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {making && <NewTokenDialog onClose={close} />}
    </Panel>
  );
}
