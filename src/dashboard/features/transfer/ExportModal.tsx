import { Button, Radio, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { downloadLink } from '../../lib/download.ts';
import { Dialog } from '../../ui/Dialog.tsx';

interface Props {
  onClose(): void;
}

const FORMATS = [
  ['csv', 'CSV', 'For Excel, Numbers and Google Sheets.'],
  ['markdown', 'Markdown', 'Easy to read, and to paste into other tools.'],
  ['json', 'JSON', 'Keeps every field. Best for moving to another Askwell.'],
];

export function ExportModal({ onClose }: Props): ReactNode {
  const [format, setFormat] = useState('csv');
  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Close
      </Button>
      <Button
        component="a"
        {...downloadLink(`/api/export?format=${format}`)}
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
        description="Each holds all your FAQs, drafts included, and can be imported again."
        value={format}
        onChange={setFormat}
      >
        <Stack gap="sm" mt="md">
          {FORMATS.map(([value, label, description]) => (
            <Radio key={value} value={value} label={label} description={description} />
          ))}
        </Stack>
      </Radio.Group>
    </Dialog>
  );
}
