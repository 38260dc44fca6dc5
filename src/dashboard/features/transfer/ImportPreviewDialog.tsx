import { Button, Group, Stack, Switch, Text } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import type { ImportPreview } from '../../../contract/transfer.ts';
import { isWithheld } from '../../../contract/visibility.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { refresh } from '../../lib/query-client.ts';
import { textLines } from '../../lib/text-lines.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { Notes } from './Notes.tsx';
import { TickList } from './TickList.tsx';

type ImportedFaq = ImportPreview['faqs'][number];

interface Props {
  from: string;
  preview: ImportPreview;
  /** The preview is being made again, with other columns. */
  outdated: boolean;
  columns: ReactNode;
  onBack(): void;
  onClose(): void;
}

function describe({ question, answer, status, tags = [], flags = [], sectionPath = [] }: ImportedFaq): {
  title: string;
  detail: ReactNode;
} {
  const text = answer ? textLines(answer.slice(0, 2000)).join(' ') || 'A picture or video' : 'No answer';
  const opening = text.length > 160 ? `${text.slice(0, 160)}…` : text;
  const draft = isWithheld({ flags }) ? 'Draft, was not public' : 'Draft';
  const section = sectionPath.map(({ name }) => name).join(' / ');
  const notes = [status === 'draft' && draft, section && `Section: ${section}`, tags.join(', ')]
    .filter(Boolean)
    .map((note) => ` · ${note}`);
  return { title: question, detail: <bdi>{opening + notes.join('')}</bdi> };
}

export function ImportPreviewDialog({ from, preview, outdated, columns, onBack, onClose }: Props): ReactNode {
  const [unticked, setUnticked] = useState<ReadonlySet<ImportedFaq>>(new Set());
  const mayPublish = useMayPublish();
  const [asDrafts, setAsDrafts] = useState(!mayPublish);
  const ticked = useMemo(
    () => new Set(preview.faqs.filter((faq) => !unticked.has(faq))),
    [preview, unticked],
  );
  const save = useAction(
    () =>
      api.post<{ ids: number[] }>('/api/faqs/createBulk', {
        faqs: [...ticked].map((faq) => (asDrafts ? { ...faq, status: 'draft' } : faq)),
      }),
    {
      refresh: ['faqs'],
      inlineError: true,
      onSuccess({ ids }) {
        toastWithUndo(`Imported ${plural(ids.length, 'FAQ')}.`, () =>
          api.post('/api/faqs/deleteBulk', { ids }).then(() => refresh('faqs')),
        );
        onClose();
      },
    },
  );

  const goesLive = !asDrafts && [...ticked].some(({ status, answer }) => status !== 'draft' && answer);
  const effect = goesLive ? 'Visitors see them once you import.' : 'Nothing is saved until you import.';

  const actions = (
    <>
      <Switch
        label="Add as drafts"
        mr="auto"
        checked={asDrafts}
        disabled={!mayPublish}
        onChange={({ target }) => setAsDrafts(target.checked)}
      />
      <Group gap="xs">
        <Button variant="default" onClick={onBack}>
          Back
        </Button>
        <Button
          disabled={ticked.size === 0 || outdated}
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          Import {plural(ticked.size, 'FAQ')}
        </Button>
      </Group>
    </>
  );
  return (
    <Dialog title="Import FAQs" size={720} onClose={onClose} actions={actions}>
      <Stack>
        <Text size="sm" c="dimmed" role="status" style={{ overflowWrap: 'anywhere' }}>
          {preview.sheet?.unclear
            ? `Pick the columns of ${from}.`
            : `${plural(preview.faqs.length, 'new FAQ')} in ${from}. ${effect}`}
        </Text>
        {columns}
        <Notes notes={preview.warnings} />
        {preview.faqs.length > 0 && (
          <TickList
            label="FAQs to import"
            items={preview.faqs}
            ticked={ticked}
            describe={describe}
            onChange={(next) => setUnticked(new Set(preview.faqs.filter((faq) => !next.has(faq))))}
          />
        )}
        <Problem error={save.error} />
      </Stack>
    </Dialog>
  );
}
