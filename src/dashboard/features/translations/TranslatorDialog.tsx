import { Alert, Button, Checkbox, Divider, FileButton, Group, Stack, Text, Title } from '@mantine/core';
import { IconDownload, IconUpload } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Language } from '../../../contract/appearance.ts';
import { languageName } from '../../../contract/languages.ts';
import { formatCount } from '../../../contract/limits.ts';
import type { TranslationImport } from '../../../contract/translations.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { downloadLink } from '../../lib/download.ts';
import { plural } from '../../lib/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { Remarks } from './Remarks.tsx';

const FORMATS = { csv: 'Spreadsheet', xliff: 'XLIFF' };

function summaryOf({ language, drafted, proposed, unchanged, empty, refused }: TranslationImport): string {
  const parts = [
    drafted > 0 && plural(drafted, 'draft'),
    proposed > 0 && plural(proposed, 'proposed change'),
    unchanged > 0 && `${formatCount(unchanged)} unchanged`,
    empty > 0 && `${formatCount(empty)} left empty`,
    refused > 0 && `${formatCount(refused)} not imported`,
  ];
  return `${languageName(language)}: ${parts.filter(Boolean).join(', ')}.`;
}

export function TranslatorDialog({ language, onClose }: { language: Language; onClose(): void }): ReactNode {
  const [onlyDue, setOnlyDue] = useState(true);
  const forgetFile = useRef<() => void>(null);
  const upload = useAction((file: File) => api.upload<TranslationImport>('/api/translations/import', file), {
    refresh: ['translations'],
    inlineError: true,
  });

  return (
    <Dialog
      title={`Work with a translator: ${languageName(language)}`}
      size="lg"
      onClose={onClose}
      actions={
        <Button variant="default" onClick={onClose}>
          Close
        </Button>
      }
    >
      <Stack gap="sm">
        <Title order={3}>1. Send the texts</Title>
        <Text size="sm" c="dimmed">
          The spreadsheet opens in Excel or Google Sheets. Agencies and their tools ask for XLIFF.
        </Text>
        <Checkbox
          label="Only what is missing or outdated"
          checked={onlyDue}
          onChange={({ target }) => setOnlyDue(target.checked)}
        />
        <Group gap="xs">
          {Object.entries(FORMATS).map(([format, label]) => (
            <Button
              key={format}
              component="a"
              variant="default"
              leftSection={<IconDownload size={16} />}
              {...downloadLink(
                `/api/translations/${language}/export?format=${format}${onlyDue ? '&only=due' : ''}`,
              )}
            >
              {label}
            </Button>
          ))}
        </Group>
        <Divider my="xs" />
        <Title order={3}>2. Bring them back</Title>
        <Text size="sm" c="dimmed">
          XLIFF, CSV or XLSX. Visitors see nothing of it until it is published.
        </Text>
        <Group>
          <FileButton
            resetRef={forgetFile}
            accept=".xlf,.xliff,.xml,.csv,.tsv,.txt,.xlsx"
            inputProps={{ 'aria-label': 'Translated file' }}
            onChange={(file) => {
              if (file) upload.mutate(file);
              forgetFile.current?.();
            }}
          >
            {(props) => (
              <Button {...props} loading={upload.isPending} leftSection={<IconUpload size={16} />}>
                Choose the translated file
              </Button>
            )}
          </FileButton>
        </Group>
        <Problem error={upload.error} />
        {upload.data && (
          <Alert color={upload.data.remarks.length > 0 ? 'yellow' : undefined}>
            {summaryOf(upload.data)}
            <Remarks remarks={upload.data.remarks} />
          </Alert>
        )}
      </Stack>
    </Dialog>
  );
}
