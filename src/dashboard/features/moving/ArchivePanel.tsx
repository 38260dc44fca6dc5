import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import type { ImportResult } from '../../../contract/moving.ts';
import { useJob } from '../../lib/job.ts';
import { refresh } from '../../lib/query-client.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { FileDrop } from '../transfer/FileDrop.tsx';
import { sendArchive } from '../transfer/send-archive.ts';
import { ImportProgress } from './ImportProgress.tsx';

/** All that an import, or undoing it, can change. */
export const IMPORTED_TOPICS = ['faqs', 'cards', 'settings'];

export function ArchivePanel({ again }: { again: boolean }): ReactNode {
  const { start, cancel, running, job, error } = useJob<ImportResult, File>(sendArchive, {
    resume: 'import-archive',
    recall: ({ state }) => state === 'failed',
    onEnd: () => refresh(...IMPORTED_TOPICS),
  });
  return (
    <Panel
      title={again ? 'Import again' : 'Import an archive'}
      description={
        again
          ? 'New articles become drafts and changed ones become proposals. Nothing is doubled or overwritten.'
          : 'From Docusaurus, MkDocs, GitBook, Notion, Zendesk, Intercom, Help Scout or another Askwell, or any folder of Markdown or HTML.'
      }
    >
      {running ? (
        <ImportProgress job={job} onCancel={cancel} />
      ) : (
        <Stack>
          <FileDrop
            kinds="A ZIP of articles and pictures"
            maxBytes={LIMITS.archiveBytes}
            onFiles={([file]) => file && start(file)}
          />
          <Problem title="Nothing was imported" error={error} />
        </Stack>
      )}
    </Panel>
  );
}
