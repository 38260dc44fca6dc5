import { Button, Radio, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { downloadLink } from '../../lib/download.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { isExportAddress, StaticSiteFields } from './StaticSiteFields.tsx';

interface Props {
  onClose(): void;
}

const FORMATS = [
  ['csv', 'CSV', 'For Excel, Numbers and Google Sheets.'],
  ['markdown', 'Markdown', 'Easy to read, and to paste into other tools.'],
  ['json', 'JSON', 'Keeps every field, for programs.'],
  [
    'archive',
    'Archive',
    'Everything as Markdown with its pictures. Best for git, and for moving to another Askwell.',
  ],
  [
    'site',
    'Static website',
    'Your published site with pictures and word search, for any file host. No chat.',
  ],
];

export function ExportModal({ onClose }: Props): ReactNode {
  const [format, setFormat] = useState('csv');
  const [url, setUrl] = useState('');
  const isSite = format === 'site';
  const query = new URLSearchParams({ format, ...(isSite && url.trim() && isExportAddress(url) && { url }) });
  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Close
      </Button>
      <Button
        component="a"
        {...downloadLink(`/api/export?${query}`)}
        disabled={isSite && !isExportAddress(url)}
        leftSection={<IconDownload size={16} />}
      >
        Download
      </Button>
    </>
  );
  return (
    <Dialog title="Export FAQs" onClose={onClose} actions={actions}>
      <Radio.Group
        label="Format"
        description="All but the static website hold all your FAQs, drafts included, and can be imported again."
        value={format}
        onChange={setFormat}
      >
        <Stack gap="sm" mt="md">
          {FORMATS.map(([value, label, description]) => (
            <Radio key={value} value={value} label={label} description={description} />
          ))}
        </Stack>
      </Radio.Group>
      {isSite && <StaticSiteFields url={url} onChange={setUrl} />}
    </Dialog>
  );
}
