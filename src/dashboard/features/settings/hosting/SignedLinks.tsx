import { Button, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../../contract/limits.ts';
import { signingExample } from '../../../../contract/signed-links.ts';
import { useAction } from '../../../lib/action.ts';
import { api } from '../../../lib/api.ts';
import { toast } from '../../../lib/toast.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Snippet } from '../Snippet.tsx';
import { useSiteAddress } from './site-address.ts';

export function SignedLinks({ secret }: { secret: string }): ReactNode {
  const address = useSiteAddress();
  const [asking, setAsking] = useState(false);
  const renew = useAction(() => api.post('/api/access/keys/renew'), {
    refresh: ['access'],
    onSuccess() {
      setAsking(false);
      toast('The secret was renewed.');
    },
  });
  return (
    <Stack>
      <Text size="sm">
        People who are signed in to your own application can come in without a password, by a link that it
        signs. Pass these on to your developer.
      </Text>
      <Snippet title="Secret" text="Keep it on your server. Whoever has it can come in." code={secret} />
      <Snippet
        title="Example for Node.js"
        text={`Any JWT library will do. A link must expire within ${LIMITS.signedLinkDays} days.`}
        code={signingExample(address)}
      />
      <div>
        <Button variant="default" size="xs" onClick={() => setAsking(true)}>
          Renew the secret
        </Button>
      </div>
      {asking && (
        <Confirm
          message="Renew the secret?"
          note="Your application's links stop working until it has the new one, and every visitor must come in again."
          busy={renew.isPending}
          onYes={() => renew.mutate()}
          onNo={() => setAsking(false)}
        />
      )}
    </Stack>
  );
}
