import { type ReactNode, useEffect } from 'react';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { DeleteAccountPanel, DownloadPanel } from './DataPanels.tsx';
import { tellNews } from './open-site.ts';
import { PasswordPanel } from './PasswordPanel.tsx';
import { PeoplePanel } from './PeoplePanel.tsx';
import { SitesPanel } from './SitesPanel.tsx';
import { useSession } from './session.ts';
import { useSites } from './sites.ts';
import { WeeklyMailPanel } from './WeeklyMailPanel.tsx';

export function AccountScreen(): ReactNode {
  const { email, role } = useSession();
  const isOwner = role === 'owner';
  useEffect(tellNews, []);
  return (
    <Screen
      title="Account"
      description={
        <span style={{ overflowWrap: 'anywhere' }}>
          Signed in as {email}
          {!isOwner && `, a ${role} on this site`}.
        </span>
      }
    >
      <Loaded query={useSites()}>
        {(sites) => (
          <>
            {isOwner && <PeoplePanel />}
            <SitesPanel sites={sites} />
            <WeeklyMailPanel />
            <PasswordPanel />
            {isOwner && <DownloadPanel sites={sites} />}
            <DeleteAccountPanel sites={sites} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
