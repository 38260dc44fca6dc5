import { Button, Menu } from '@mantine/core';
import { IconActivity, IconChevronDown, IconPencilPause } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Faq } from '../../../contract/faqs.ts';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useFaqCommands } from './commands.tsx';

/** What an owner who works alone seldom needs. */
export function MoreActions({ faq }: { faq: Faq }): ReactNode {
  const { propose } = useFaqCommands();
  const mayPrepare = useMayPublish() && faq.status === 'published' && !faq.proposal;
  return (
    <Menu position="bottom-start" shadow="md">
      <Menu.Target>
        <Button variant="default" size="xs" rightSection={<IconChevronDown size={14} />}>
          More
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {mayPrepare && (
          <Menu.Item leftSection={<IconPencilPause size={16} />} onClick={() => propose(faq)}>
            Prepare a change for later
          </Menu.Item>
        )}
        <Menu.Item component={Link} to={`/activity?faq=${faq.id}`} leftSection={<IconActivity size={16} />}>
          Activity on this FAQ
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
