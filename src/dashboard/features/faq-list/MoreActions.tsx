import { Button, Menu } from '@mantine/core';
import { IconActivity, IconChevronDown, IconLanguage, IconPencilPause } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Faq } from '../../../contract/faqs.ts';
import { languageName } from '../../../contract/languages.ts';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useSettings } from '../settings/queries.ts';
import { useFaqCommands } from './commands.tsx';

/** What an owner who works alone seldom needs. */
export function MoreActions({ faq }: { faq: Faq }): ReactNode {
  const { propose } = useFaqCommands();
  const mayPrepare = useMayPublish() && faq.status === 'published' && !faq.proposal;
  const { languages = [] } = useSettings().data ?? {};
  return (
    <Menu position="bottom-start" shadow="md">
      <Menu.Target>
        <Button variant="default" size="xs" rightSection={<IconChevronDown size={14} />}>
          More
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah="60vh" style={{ overflowY: 'auto' }}>
        {mayPrepare && (
          <Menu.Item leftSection={<IconPencilPause size={16} />} onClick={() => propose(faq)}>
            Prepare a change for later
          </Menu.Item>
        )}
        <Menu.Item component={Link} to={`/activity?faq=${faq.id}`} leftSection={<IconActivity size={16} />}>
          Activity on this FAQ
        </Menu.Item>
        {faq.answer !== null &&
          languages.map((language) => (
            <Menu.Item
              key={language}
              component={Link}
              to={`/translations?language=${language}&faq=${faq.id}`}
              leftSection={<IconLanguage size={16} />}
            >
              {languageName(language)} translation
            </Menu.Item>
          ))}
      </Menu.Dropdown>
    </Menu>
  );
}
