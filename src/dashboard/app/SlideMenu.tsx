import { Divider, Drawer, Text, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import {
  type Icon,
  IconActivity,
  IconBooks,
  IconBulb,
  IconCalendarEvent,
  IconChartBar,
  IconHelpCircle,
  IconInbox,
  IconInfoCircle,
  IconListDetails,
  IconLogin2,
  IconLogout,
  IconMail,
  IconMessageChatbot,
  IconMoon,
  IconPalette,
  IconPlug,
  IconPlus,
  IconSun,
  IconTrash,
  IconUsers,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { ForPublishers } from '../features/accounts/Publishers.tsx';
import { useOpenSignIn } from '../features/accounts/SignInProvider.tsx';
import { useInstallation, useOutsideLinks, useSignOut } from '../features/accounts/session.ts';
import { UnreadBadge } from '../features/chat/UnreadBadge.tsx';
import { ProposalsBadge } from '../features/faqs/ProposalsNotice.tsx';
import classes from './header.module.css';

interface EntryProps {
  icon: Icon;
  /** A screen of the dashboard. */
  to?: string;
  /** A page outside the dashboard. */
  href?: string;
  onClick?(): void;
  children: ReactNode;
}

function Entry({ icon: Picture, to, href, onClick, children }: EntryProps): ReactNode {
  const shared = {
    className: classes.entry,
    children: (
      <>
        <Picture size={20} stroke={1.7} />
        {children}
      </>
    ),
  };
  if (to) return <NavLink to={to} {...shared} />;
  return href ? <a href={href} {...shared} /> : <button type="button" onClick={onClick} {...shared} />;
}

function MemberEntries({ email }: { email: string }): ReactNode {
  const signOut = useSignOut();
  return (
    <>
      <Entry icon={IconListDetails} to="/faq">
        My FAQs <ProposalsBadge />
      </Entry>
      <Entry icon={IconBooks} to="/knowledge">
        Knowledge Base
      </Entry>
      <Entry icon={IconChartBar} to="/analytics">
        Analytics
      </Entry>
      <ForPublishers>
        <Entry icon={IconPalette} to="/settings">
          Public Page Settings
        </Entry>
      </ForPublishers>
      <Divider my="xs" />
      <Entry icon={IconBulb} to="/gaps">
        Gaps
      </Entry>
      <Entry icon={IconInbox} to="/inbox">
        Inbox <UnreadBadge />
      </Entry>
      <Entry icon={IconMessageChatbot} to="/chatbot">
        Try your chatbot
      </Entry>
      <Entry icon={IconActivity} to="/activity">
        Activity
      </Entry>
      <Entry icon={IconPlug} to="/programs">
        Programs
      </Entry>
      <Entry icon={IconTrash} to="/bin">
        Bin
      </Entry>
      <Divider my="xs" />
      <Text size="xs" c="dimmed" px={12} py={4} truncate>
        {email}
      </Text>
      <Entry icon={IconUsers} to="/account">
        Account
      </Entry>
      <Entry icon={IconLogout} onClick={signOut}>
        Sign Out
      </Entry>
    </>
  );
}

function VisitorEntries(): ReactNode {
  const openSignIn = useOpenSignIn();
  const links = useOutsideLinks();
  return (
    <>
      {links.contact && (
        <Entry icon={IconMail} href={links.contact}>
          Contact Us
        </Entry>
      )}
      <Entry icon={IconInfoCircle} href={links.about}>
        About us
      </Entry>
      <Entry icon={IconHelpCircle} href={links.sample}>
        FAQ
      </Entry>
      <Entry icon={IconPlus} onClick={() => openSignIn('signup')}>
        Create Your FAQ
      </Entry>
      <Entry icon={IconCalendarEvent} href={links.demo}>
        Request a Demo
      </Entry>
      <Entry icon={IconLogin2} onClick={() => openSignIn('signin')}>
        Sign in
      </Entry>
    </>
  );
}

export function SlideMenu({ opened, onClose }: { opened: boolean; onClose(): void }): ReactNode {
  const { session } = useInstallation();
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === 'dark';
  return (
    <Drawer.Root opened={opened} onClose={onClose} position="right" size={300} padding="sm">
      <Drawer.Overlay backgroundOpacity={0.3} />
      <Drawer.Content>
        <Drawer.Header component="div">
          <Drawer.Title fw={650} px={12}>
            Menu
          </Drawer.Title>
          <Drawer.CloseButton aria-label="Close menu" />
        </Drawer.Header>
        <Drawer.Body component="nav" aria-label="Menu" onClick={onClose}>
          {session ? <MemberEntries email={session.email} /> : <VisitorEntries />}
          <Divider my="xs" />
          <Entry icon={dark ? IconSun : IconMoon} onClick={toggleColorScheme}>
            {dark ? 'Light theme' : 'Dark theme'}
          </Entry>
        </Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}
