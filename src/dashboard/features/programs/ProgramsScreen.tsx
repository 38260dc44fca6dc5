import type { ReactNode } from 'react';
import { Screen } from '../../ui/Screen.tsx';
import { AssistantsPanel } from './AssistantsPanel.tsx';
import { TokensPanel } from './TokensPanel.tsx';

export function ProgramsScreen(): ReactNode {
  return (
    <Screen title="Programs" description="Use your answers in AI assistants, apps and scripts.">
      <AssistantsPanel />
      <TokensPanel />
    </Screen>
  );
}
