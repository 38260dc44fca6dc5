import { Button, Container, Group, Menu, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconCheck, IconSelector, IconSettings, IconWorld } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'react-router';
import { SITE_PARAMETER, screenPath } from '../../contract/site-choice.ts';
import type { OwnSite } from '../../contract/sites.ts';
import { tellNews } from '../features/accounts/open-site.ts';
import { describeMembership } from '../features/accounts/role-names.ts';
import { useSession } from '../features/accounts/session.ts';
import { useSettings } from '../features/settings/queries.ts';
import { preferSite } from '../lib/tab.ts';
import classes from './header.module.css';

function writeAddress(publicId: string | undefined): void {
  const address = new URL(location.href);
  if (publicId) address.searchParams.set(SITE_PARAMETER, publicId);
  else address.searchParams.delete(SITE_PARAMETER);
  history.replaceState(history.state, '', address);
}

/** A bookmark or a copied address then leads to this site, and so does a link that is opened in a new tab. */
function useSiteInAddress(publicId: string): void {
  const route = useLocation();
  // Every navigation writes an address without the site, so this follows each.
  useEffect(() => {
    writeAddress(publicId);
    preferSite(publicId);
    return () => writeAddress(undefined);
  }, [route, publicId]);
  useWindowEvent('focus', () => preferSite(publicId));
  useWindowEvent('pointerdown', () => preferSite(publicId));
}

interface Props {
  sites: OwnSite[];
  onTitle(title: string): void;
}

/** Says which site this tab shows, and leads to the others. Only for people who have several. */
export function SiteBar({ sites, onTitle }: Props): ReactNode {
  const { publicId, role } = useSession();
  const { pathname } = useLocation();
  const here = sites.find((site) => site.publicId === publicId);
  // The settings know of a new name first.
  const name = useSettings().data?.pageName ?? here?.pageName ?? '';
  const title = here && role !== 'owner' ? `${name} (${here.owner})` : name;
  useEffect(() => {
    onTitle(title);
    return () => onTitle('');
  }, [title, onTitle]);
  useSiteInAddress(publicId);
  useEffect(tellNews, []);

  return (
    <nav className={classes.sites} aria-label="Sites">
      <Container size={1120}>
        <Group h={40} gap="xs" wrap="nowrap">
          <Menu position="bottom-start" width={280} withinPortal={false} withInitialFocusPlaceholder={false}>
            <Menu.Target>
              <Button
                variant="subtle"
                color="gray"
                c="var(--mantine-color-text)"
                size="compact-sm"
                ml={-4}
                miw={0}
                aria-label={`Switch site: ${name}`}
                leftSection={<IconWorld size={16} />}
                rightSection={<IconSelector size={16} />}
              >
                <Text span inherit truncate lh={1.5}>
                  {name}
                </Text>
              </Button>
            </Menu.Target>
            <Menu.Dropdown mah="70vh" style={{ overflowY: 'auto' }}>
              {sites.map((site) => (
                <Menu.Item
                  key={site.publicId}
                  component="a"
                  href={screenPath(pathname, site.publicId)}
                  aria-current={site.publicId === publicId}
                  rightSection={site.publicId === publicId && <IconCheck size={16} />}
                  style={{ overflowWrap: 'anywhere' }}
                >
                  {site.publicId === publicId ? name : site.pageName}
                  <Text size="xs" c="dimmed">
                    {describeMembership(site)}
                  </Text>
                </Menu.Item>
              ))}
              <Menu.Divider />
              <Menu.Item component={Link} to="/account" leftSection={<IconSettings size={16} />}>
                Add or manage sites
              </Menu.Item>
            </Menu.Dropdown>
          </Menu>
          {role !== 'owner' && (
            <Text size="xs" c="dimmed" flex="1 1 0" miw="7.5rem" truncate>
              You are a {role} here{here && ` · owned by ${here.owner}`}
            </Text>
          )}
        </Group>
      </Container>
    </nav>
  );
}
