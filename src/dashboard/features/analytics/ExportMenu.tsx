import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ExportedTable } from '../../../contract/analytics.ts';
import { downloadLink } from '../../lib/download.ts';
import { useSettings } from '../settings/queries.ts';

const TABLES: Record<ExportedTable, string> = {
  days: 'Totals by day',
  faqs: 'FAQ clicks',
  categories: 'Category clicks',
  links: 'Link clicks',
  votes: 'Helpfulness',
  searches: 'Searches',
  languages: 'Languages',
  suggestions: 'Read in your form',
};

export function ExportMenu({ periodQuery }: { periodQuery: string }): ReactNode {
  const hasLanguages = Boolean(useSettings().data?.languages.length);
  const tables = Object.entries(TABLES).filter(([table]) => table !== 'languages' || hasLanguages);
  return (
    <Menu position="bottom-end" width={180} withinPortal={false} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={16} />}>
          Export CSV
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {tables.map(([table, name]) => (
          <Menu.Item
            key={table}
            component="a"
            {...downloadLink(`/api/analytics/export?table=${table}&${periodQuery}`)}
          >
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
