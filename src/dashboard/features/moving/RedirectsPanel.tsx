import { ActionIcon, Box, Button, Group, Menu, Stack, Text } from '@mantine/core';
import { IconDownload, IconPencil, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Redirect, RedirectFormat } from '../../../contract/moving.ts';
import { api } from '../../lib/api.ts';
import { downloadLink } from '../../lib/download.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { SearchBox } from '../../ui/SearchBox.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { RedirectModal } from './RedirectModal.tsx';
import { ShortList } from './ShortList.tsx';

const FORMATS: Record<RedirectFormat, string> = {
  nginx: 'For nginx',
  caddy: 'For Caddy',
  netlify: 'For Netlify or Cloudflare Pages',
  csv: 'As CSV',
};

function DownloadMenu(): ReactNode {
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={16} />}>
          Download
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(FORMATS).map(([format, label]) => (
          <Menu.Item key={format} component="a" {...downloadLink(`/api/redirects/export?format=${format}`)}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

function RedirectList({
  redirects,
  onEdit,
}: {
  redirects: Redirect[];
  onEdit?(redirect: Redirect): void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  if (redirects.length === 0)
    return (
      <Text size="sm" c="dimmed">
        None yet. An import adds the old address of each article.
      </Text>
    );
  const found = redirects.filter(({ path, title, url }) =>
    `${path} ${title ?? url}`.toLowerCase().includes(typed.trim().toLowerCase()),
  );
  return (
    <Stack gap="sm">
      <SearchBox label="Search old links" value={typed} onChange={setTyped} />
      {found.length === 0 && (
        <Text size="sm" c="dimmed">
          No old link has these words.
        </Text>
      )}
      <ShortList label="Old links" items={found}>
        {(redirect) => (
          <Group component="li" key={redirect.path} justify="space-between" wrap="nowrap">
            <Box>
              <Text size="sm" fw={550}>
                {redirect.path}
              </Text>
              <Text size="sm" c="dimmed">
                Leads to {redirect.title ? `“${redirect.title}”` : redirect.url}
                {!redirect.works && ' once that is published'}
              </Text>
            </Box>
            {onEdit && (
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={`Edit ${redirect.path}`}
                onClick={() => onEdit(redirect)}
              >
                <IconPencil size={18} />
              </ActionIcon>
            )}
          </Group>
        )}
      </ShortList>
    </Stack>
  );
}

export function RedirectsPanel(): ReactNode {
  const mayPublish = useMayPublish();
  const [open, setOpen] = useState<{ redirect?: Redirect }>();
  const query = useQuery({
    queryKey: ['faqs', 'redirects'],
    queryFn: async () => (await api.get<{ redirects: Redirect[] }>('/api/redirects')).redirects,
  });
  const actions = (
    <>
      {Boolean(query.data?.length) && <DownloadMenu />}
      {mayPublish && (
        <Button variant="default" leftSection={<IconPlus size={16} />} onClick={() => setOpen({})}>
          Add
        </Button>
      )}
    </>
  );
  return (
    <Panel
      title="Old links"
      description="They keep working once your old domain is this site's own. If it stays with another server, download the list for that."
      actions={actions}
    >
      <Loaded query={query}>
        {(redirects) => (
          <RedirectList
            redirects={redirects}
            onEdit={mayPublish ? (redirect) => setOpen({ redirect }) : undefined}
          />
        )}
      </Loaded>
      {open && <RedirectModal redirect={open.redirect} onClose={() => setOpen(undefined)} />}
    </Panel>
  );
}
