import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { OwnSite } from '../../../contract/sites.ts';
import { api } from '../../lib/api.ts';
import { downloadLink } from '../../lib/download.ts';
import { toast } from '../../lib/toast.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { ConfirmByPassword } from './OneFieldDialog.tsx';
import { setSession } from './session.ts';

export function DownloadPanel({ sites }: { sites: OwnSite[] }): ReactNode {
  return (
    <Panel
      title={sites.length > 1 ? "This site's data" : 'Your data'}
      description="One ZIP file with your FAQs and their history, cards, images, chats, analytics and settings."
      actions={
        <Button
          component="a"
          {...downloadLink('/api/account/download')}
          variant="default"
          leftSection={<IconDownload size={16} />}
        >
          Download Everything
        </Button>
      }
    />
  );
}

/** What deleting the account does: in short, and in full. */
function consequences(sites: OwnSite[]): [string, string] {
  const owned = sites.filter(({ role }) => role === 'owner').map(({ pageName }) => `“${pageName}”`);
  const left = 'You leave the sites that others own. What you wrote there stays.';
  if (owned.length === 0) return [left, left];
  const lost =
    'All FAQs, cards, chats and analytics are deleted, and so are the accounts of colleagues and writers who have no other site.';
  if (sites.length === 1) {
    return [
      'Deletes your site and all that belongs to it. Download your data first if you may want it.',
      `Your public page and its embeds stop working. ${lost}`,
    ];
  }
  return [
    'Deletes every site that you own. Hand over or download first what should last.',
    `This deletes ${new Intl.ListFormat('en').format(owned)}. ${lost} ${owned.length < sites.length ? left : ''}`,
  ];
}

export function DeleteAccountPanel({ sites }: { sites: OwnSite[] }): ReactNode {
  const [deleting, { open, close }] = useDisclosure();
  const navigate = useNavigate();
  const [short, full] = consequences(sites);

  async function deleteAccount(password: string): Promise<void> {
    await api.delete('/api/account', { password });
    setSession(null);
    toast('Your account has been deleted.');
    await navigate('/');
  }

  return (
    <>
      <Panel
        title="Delete account"
        description={short}
        actions={
          <Button color="red" variant="light" onClick={open}>
            Delete Account
          </Button>
        }
      />
      {deleting && (
        <ConfirmByPassword
          title="Delete your account?"
          label="Delete for Good"
          act={deleteAccount}
          onClose={close}
        >
          {full} This cannot be undone.
        </ConfirmByPassword>
      )}
    </>
  );
}
