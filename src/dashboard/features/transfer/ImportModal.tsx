import { Anchor, Divider, Stack, Text } from '@mantine/core';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { ColumnChoice, ImportPreview } from '../../../contract/transfer.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loading } from '../../ui/Loaded.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { AddressForm } from './AddressForm.tsx';
import { shortAddress } from './address.ts';
import { ColumnPicker } from './ColumnPicker.tsx';
import { FileDrop } from './FileDrop.tsx';
import { ImportPreviewDialog } from './ImportPreviewDialog.tsx';
import { sendArchive } from './send-archive.ts';

interface Props {
  onClose(): void;
}

interface Attempt {
  /** Tells it from an earlier attempt with a file of the same name. */
  at: number;
  source: File | string;
  choice?: Required<ColumnChoice>;
}

function fetchPreview({ source, choice }: Attempt): Promise<ImportPreview> {
  const query = new URLSearchParams(
    Object.entries(choice ?? { sectionColumn: 'auto' }).map(([name, value]) => [name, String(value)]),
  );
  const path = `/api/import?${query}`;
  return source instanceof File ? api.upload(path, source) : api.post(path, { url: source });
}

export function ImportModal({ onClose }: Props): ReactNode {
  const [attempt, setAttempt] = useState<Attempt>();
  const preview = useQuery({
    queryKey: ['import', attempt?.at, attempt?.choice],
    queryFn: attempt ? () => fetchPreview(attempt) : skipToken,
    placeholderData: attempt?.choice && keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  const begin = (source: File | string | undefined): void =>
    setAttempt(source ? { at: Date.now(), source } : undefined);
  const navigate = useNavigate();
  const moving = useAction(sendArchive, { inlineError: true, onSuccess: () => navigate('/move-in') });
  const source = attempt?.source ?? '';

  if (attempt && preview.data) {
    const { sheet } = preview.data;
    const picker = ({ columns, unclear: _, ...found }: NonNullable<typeof sheet>): ReactNode => (
      <ColumnPicker
        columns={columns}
        choice={attempt.choice ?? found}
        onChange={(choice) => setAttempt({ ...attempt, choice })}
      />
    );
    return (
      <ImportPreviewDialog
        from={source instanceof File ? source.name : shortAddress(source)}
        preview={preview.data}
        outdated={preview.isPlaceholderData}
        columns={sheet && picker(sheet)}
        onBack={() => setAttempt(undefined)}
        onClose={onClose}
      />
    );
  }

  return (
    <Dialog title="Import FAQs" size={720} onClose={onClose}>
      {preview.isFetching || moving.isPending ? (
        <Loading />
      ) : (
        <Stack>
          <Text size="sm" c="dimmed">
            Bring in questions and answers that you already have. You see them all before anything is saved.
          </Text>
          <AddressForm
            label="Address of your FAQ page"
            placeholder="example.com/faq"
            action="Find FAQs"
            initial={source instanceof File ? '' : source}
            onSubmit={begin}
          />
          <Divider label="or" />
          <FileDrop
            kinds="Excel, CSV, JSON, Word, PDF, Markdown, text or a saved page"
            onFiles={([file]) => (file && /\.zip$/i.test(file.name) ? moving.mutate(file) : begin(file))}
          />
          <Problem error={preview.error ?? moving.error} />
          <Text size="sm" c="dimmed">
            Do you have whole articles in another tool?{' '}
            <Anchor component={Link} to="/move-in" inherit underline="always">
              Move a help centre in
            </Anchor>
          </Text>
        </Stack>
      )}
    </Dialog>
  );
}
