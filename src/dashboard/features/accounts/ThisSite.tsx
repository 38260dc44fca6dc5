import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { may } from '../../../contract/roles.ts';
import type { OwnSite } from '../../../contract/sites.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { ConfirmByPassword, NameDialog } from './OneFieldDialog.tsx';
import { openSite } from './open-site.ts';
import { Row } from './Row.tsx';
import { describeMembership } from './role-names.ts';

/** The tab's own site in the list of sites. `next` is where the tab goes once this one is gone. */
export function ThisSite({ site, next }: { site: OwnSite; next: OwnSite }): ReactNode {
  const { publicId, pageName, role } = site;
  const [asking, setAsking] = useState<'rename' | 'delete' | 'leave'>();
  const stopAsking = (): void => setAsking(undefined);
  const isOwner = role === 'owner';
  const leaving = useAction(() => api.post(`/api/sites/${publicId}/leave`), {
    onSuccess: () => openSite(next.publicId, '/account', `You have left “${pageName}”.`),
  });

  async function rename(pageName: string): Promise<void> {
    await api.put('/api/MetaData', { pageName });
    await refresh('sites', 'settings');
    stopAsking();
  }

  async function deleteSite(password: string): Promise<void> {
    await api.delete(`/api/sites/${publicId}`, { password });
    openSite(next.publicId, '/account', `“${pageName}” has been deleted.`);
  }

  return (
    <Row name={pageName} note={`${describeMembership(site)} · open in this tab`}>
      {may(role, 'publish') && (
        <Button variant="default" size="xs" onClick={() => setAsking('rename')}>
          Rename
        </Button>
      )}
      <Button color="red" variant="light" size="xs" onClick={() => setAsking(isOwner ? 'delete' : 'leave')}>
        {isOwner ? 'Delete Site' : 'Leave Site'}
      </Button>
      {asking === 'rename' && (
        <NameDialog title="Rename this site" label="Save" name={pageName} act={rename} onClose={stopAsking} />
      )}
      {asking === 'delete' && (
        <ConfirmByPassword
          title="Delete this site?"
          label="Delete for Good"
          act={deleteSite}
          onClose={stopAsking}
        >
          The public page of <b>{pageName}</b> and its embeds stop working. Its FAQs, cards, chats and
          analytics are deleted, and so are the accounts of colleagues and writers who have no other site.
          This cannot be undone.
        </ConfirmByPassword>
      )}
      {asking === 'leave' && (
        <Confirm
          message={`Leave “${pageName}”?`}
          note="What you wrote stays. To come back, you need a new invitation."
          busy={leaving.isPending || leaving.isSuccess}
          onYes={() => leaving.mutate()}
          onNo={stopAsking}
        />
      )}
    </Row>
  );
}
