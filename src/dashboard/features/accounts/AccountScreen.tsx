import type { ReactNode } from 'react';
import { Screen } from '../../ui/Screen.tsx';
import { DataPanels } from './DataPanels.tsx';
import { PasswordPanel } from './PasswordPanel.tsx';
import { PeoplePanel } from './PeoplePanel.tsx';
import { useSession } from './session.ts';

export function AccountScreen(): ReactNode {
  const { email, role } = useSession();
  const isOwner = role === 'owner';
  return (
    <Screen
      title="Account"
      description={
        <span style={{ overflowWrap: 'anywhere' }}>
          Signed in as {email}
          {!isOwner && ', a colleague on this page'}.
        </span>
      }
    >
      {isOwner && <PeoplePanel />}
      <PasswordPanel />
      {isOwner && <DataPanels />}
    </Screen>
  );
}
