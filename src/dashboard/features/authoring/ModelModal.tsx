import { Code, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ConnectionState } from '../../../contract/authoring.ts';
import { api } from '../../lib/api.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { ConnectForm } from './ConnectForm.tsx';
import { ModelUse } from './ModelUse.tsx';

/** For the installation's first account: the form, unless the environment has settled the matter. */
export function ModelModal({ onClose }: { onClose(): void }): ReactNode {
  const query = useQuery({
    queryKey: ['ai', 'connection'],
    queryFn: () => api.get<ConnectionState>('/api/ai/connection'),
    gcTime: 0,
  });
  if (query.data && query.data.connection?.setIn !== 'environment')
    return <ConnectForm state={query.data} onClose={onClose} />;
  return (
    <Dialog title="Model settings" size={query.data ? 'md' : 900} onClose={onClose}>
      <Loaded query={query}>
        {(state) => (
          <Stack>
            <Text style={{ overflowWrap: 'anywhere' }}>
              <b>{state.connection?.model}</b> at {state.connection?.baseUrl} is set in the server's
              environment. Remove <Code>LLM_MODEL</Code> and <Code>LLM_BASE_URL</Code> there to choose a model
              here instead.
            </Text>
            <ModelUse state={state} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
