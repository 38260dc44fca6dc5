import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { screenPath } from '../../../contract/site-choice.ts';
import type { OwnSite } from '../../../contract/sites.ts';
import { api } from '../../lib/api.ts';
import { Panel } from '../../ui/Panel.tsx';
import { NameDialog } from './OneFieldDialog.tsx';
import { openSite } from './open-site.ts';
import { Row, Rows } from './Row.tsx';
import { describeMembership } from './role-names.ts';
import { useInstallation, useSession } from './session.ts';
import { ThisSite } from './ThisSite.tsx';

async function addSite(pageName: string): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const { publicId } = await api.post<{ publicId: string }>('/api/sites', { pageName, timeZone });
  openSite(publicId, '/knowledge', 'Your new site is ready. Switch between sites at the top.');
}

function OtherSite(site: OwnSite): ReactNode {
  const { publicId, pageName } = site;
  return (
    <Row name={pageName} note={describeMembership(site)}>
      <Button
        component="a"
        href={screenPath('/account', publicId)}
        variant="default"
        size="xs"
        aria-label={`Open ${pageName}`}
      >
        Open
      </Button>
    </Row>
  );
}

/** With one site, only the offer of a second. */
export function SitesPanel({ sites }: { sites: OwnSite[] }): ReactNode {
  const [adding, { open, close }] = useDisclosure();
  const { publicId } = useSession();
  const mayAdd = useInstallation().signupsOpen || sites.some(({ role }) => role === 'owner');
  const next = sites.find((site) => site.publicId !== publicId);
  if (!next && !mayAdd) return null;

  return (
    <>
      <Panel
        title={next ? 'Your sites' : 'Another site'}
        description={
          next
            ? 'Each has its own FAQs, settings and people. Open one to rename, leave or delete it.'
            : 'A second site, for another product or a client, with its own FAQs, settings and people.'
        }
        actions={
          mayAdd && (
            <Button variant="default" leftSection={<IconPlus size={16} />} onClick={open}>
              Add a Site
            </Button>
          )
        }
      >
        {next && (
          <Rows>
            {sites.map((site) =>
              site.publicId === publicId ? (
                <ThisSite key={site.publicId} site={site} next={next} />
              ) : (
                <OtherSite key={site.publicId} {...site} />
              ),
            )}
          </Rows>
        )}
      </Panel>
      {adding && <NameDialog title="Add a site" label="Add Site" act={addSite} onClose={close} />}
    </>
  );
}
