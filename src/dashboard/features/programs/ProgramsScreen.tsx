import type { ReactNode } from 'react';
import { Screen } from '../../ui/Screen.tsx';
import { useSession } from '../accounts/session.ts';
import { AssistantsPanel } from './AssistantsPanel.tsx';
import { TokensPanel } from './TokensPanel.tsx';
import { WebhooksPanel } from './WebhooksPanel.tsx';

export function ProgramsScreen(): ReactNode {
  return (
    <Screen title="Programs" description="Use your answers in AI assistants, apps and scripts.">
      <AssistantsPanel />
      <TokensPanel />
      {useSession().role === 'owner' && <WebhooksPanel />}
    </Screen>
  );
}
