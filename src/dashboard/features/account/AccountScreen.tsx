import type { ReactNode } from 'react';
import { Screen } from '../../ui/Screen.tsx';
import { useSession } from '../accounts/session.ts';
import { DataPanels } from './DataPanels.tsx';
import { PasswordPanel } from './PasswordPanel.tsx';
import { PeoplePanel } from './PeoplePanel.tsx';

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
