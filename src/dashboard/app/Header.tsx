import { ActionIcon, Box, Button, Container, Group } from '@mantine/core';
import { IconCode, IconExternalLink, IconMenu2 } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { NavLink } from 'react-router';
import { useMayPublish } from '../features/accounts/Publishers.tsx';
import { useOpenSignIn } from '../features/accounts/SignInProvider.tsx';
import { useInstallation, useOutsideLinks, useSession } from '../features/accounts/session.ts';
import { useInboxCounts } from '../features/chat/queries.ts';
import { UnreadBadge } from '../features/chat/UnreadBadge.tsx';
import { ProposalsBadge } from '../features/faqs/ProposalsNotice.tsx';
import { useFaqCounts } from '../features/faqs/queries.ts';
import { lazily } from '../lib/chunks.ts';
import { Logo } from '../ui/Logo.tsx';
import classes from './header.module.css';
import { SlideMenu } from './SlideMenu.tsx';

const EmbedModal = lazily(async () => (await import('../features/settings/EmbedModal.tsx')).EmbedModal);

const TABS = {
  '/analytics': 'Analytics',
  '/faq': (
    <>
      My FAQs <ProposalsBadge />
    </>
  ),
  '/knowledge': 'Knowledge Base',
  '/gaps': 'Gaps',
  '/inbox': (
    <>
      Inbox <UnreadBadge />
    </>
  ),
  '/settings': 'Settings',
};

function VisitorButtons(): ReactNode {
  const openSignIn = useOpenSignIn();
  return (
    <>
      <Button
        component="a"
        href={useOutsideLinks().demo}
        target="_blank"
        variant="subtle"
        color="gray"
        visibleFrom="xs"
      >
        Request a Demo
      </Button>
      <Button variant="default" onClick={() => openSignIn('signin')}>
        Sign in
      </Button>
      <Button onClick={() => openSignIn('signup')}>Create FAQ</Button>
    </>
  );
}

function PublishButtons(): ReactNode {
  const { publicId } = useSession();
  const [embedding, setEmbedding] = useState(false);
  if (!useFaqCounts().data?.visible) return null;
  return (
    <>
      <Button
        variant="default"
        px="sm"
        leftSection={<IconCode size={16} />}
        onClick={() => setEmbedding(true)}
      >
        Embed
      </Button>
      <Button
        component="a"
        href={`/view/${publicId}`}
        target="_blank"
        variant="light"
        px="sm"
        rightSection={<IconExternalLink size={16} />}
      >
        View Live
      </Button>
      <Suspense>{embedding && <EmbedModal onClose={() => setEmbedding(false)} />}</Suspense>
    </>
  );
}

/** For screens that have no room for the Inbox tab. */
function UnreadDot(): ReactNode {
  return useInboxCounts().data?.unread ? (
    <Box component="span" className={classes.dot} hiddenFrom="md" title="Unread messages" />
  ) : null;
}

export function Header(): ReactNode {
  const { session } = useInstallation();
  const mayPublish = useMayPublish();
  const tabs = Object.entries(TABS).filter(([path]) => mayPublish || path !== '/settings');
  const [menuOpen, setMenuOpen] = useState(false);
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: a banner takes a name, which tells it from that of a framed help page
    <header className={classes.header} aria-label="Askwell">
      <Container size={1120}>
        <Group h={60} gap="xs" wrap="nowrap">
          <Logo />
          {session && (
            <Group component="nav" aria-label="Main screens" gap={2} ml="lg" wrap="nowrap" visibleFrom="md">
              {tabs.map(([path, name]) => (
                <NavLink key={path} to={path} className={classes.tab}>
                  {name}
                </NavLink>
              ))}
            </Group>
          )}
          <Group gap="xs" ml="auto" wrap="nowrap">
            {session ? <PublishButtons /> : <VisitorButtons />}
            <ActionIcon
              variant="subtle"
              color="gray"
              size={36}
              aria-label="Menu"
              aria-expanded={menuOpen}
              onClick={() => setMenuOpen(!menuOpen)}
            >
              <IconMenu2 size={22} />
              {session && <UnreadDot />}
            </ActionIcon>
          </Group>
        </Group>
      </Container>
      <SlideMenu opened={menuOpen} onClose={() => setMenuOpen(false)} />
    </header>
  );
}
