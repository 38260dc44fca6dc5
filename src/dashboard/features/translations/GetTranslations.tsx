import { Alert, Anchor, Button, Stack } from '@mantine/core';
import { IconFileExport, IconSparkles } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { Language } from '../../../contract/appearance.ts';
import type { JobStarted } from '../../../contract/jobs.ts';
import { languageName } from '../../../contract/languages.ts';
import { formatCount } from '../../../contract/limits.ts';
import type { TranslateResult } from '../../../contract/translations.ts';
import { api } from '../../lib/api.ts';
import { lazily } from '../../lib/chunks.ts';
import { plural } from '../../lib/format.ts';
import { useJob } from '../../lib/job.ts';
import { refresh } from '../../lib/query-client.ts';
import { JobProgress } from '../../ui/JobProgress.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { useAiStatus } from '../authoring/queries.ts';
import { Remarks } from './Remarks.tsx';
import { TranslatorDialog } from './TranslatorDialog.tsx';

const ModelModal = lazily(async () => (await import('../authoring/ModelModal.tsx')).ModelModal);

interface Props {
  language: Language;
  /** How many texts are missing or outdated. */
  due: number;
}

export function GetTranslations({ language, due }: Props): ReactNode {
  const [open, setOpen] = useState<'translator' | 'model'>();
  const close = (): void => setOpen(undefined);
  const ai = useAiStatus().data;
  const hasModel = ai?.writer === 'llm';
  const drafting = useJob<TranslateResult>(() => api.post<JobStarted>('/api/ai/translate', { language }), {
    resume: 'translate',
    recall: ({ state, result }) => state === 'failed' || Boolean(result?.failed.length),
    onEnd: () => refresh('translations'),
  });
  const { job, running, error } = drafting;
  const result = running ? undefined : job?.result;

  const description = hasModel ? (
    'Your language model writes drafts for you to review. Or send the texts to a translator.'
  ) : (
    <>
      No language model is connected, so Askwell cannot translate for you. Type the translations below, or
      send the texts to a translator.{' '}
      {ai?.managesModel && (
        <Anchor component="button" inherit underline="always" onClick={() => setOpen('model')}>
          Connect a model
        </Anchor>
      )}
    </>
  );
  const actions = (
    <>
      <Button
        variant={hasModel ? 'default' : 'filled'}
        leftSection={<IconFileExport size={16} />}
        onClick={() => setOpen('translator')}
      >
        XLIFF or spreadsheet
      </Button>
      {hasModel && (
        <Button
          leftSection={<IconSparkles size={16} />}
          disabled={due === 0 || running}
          onClick={() => drafting.start()}
        >
          {due > 0 ? `Translate ${plural(due, 'text')}` : 'Nothing to translate'}
        </Button>
      )}
    </>
  );

  return (
    <>
      <Panel
        title={`Translate into ${languageName(language)}`}
        description={ai && description}
        actions={actions}
      >
        {(running || error || result) && (
          <Stack gap="sm">
            {running && (
              <JobProgress
                label={
                  job?.total
                    ? `Translated ${formatCount(job.done)} of ${formatCount(job.total)}`
                    : 'Starting…'
                }
                job={job}
                onCancel={drafting.cancel}
              />
            )}
            <Problem error={error} onRetry={() => drafting.start()} />
            {result && (!error || result.failed.length > 0) && (
              <Alert
                color={result.failed.length > 0 ? 'yellow' : undefined}
                withCloseButton
                closeButtonLabel="Dismiss"
                onClose={drafting.reset}
              >
                {plural(result.drafted, 'translation is', 'translations are')} ready to review.
                {result.failed.length > 0 && ' These could not be translated:'}
                <Remarks remarks={result.failed} />
              </Alert>
            )}
          </Stack>
        )}
      </Panel>
      {open === 'translator' && <TranslatorDialog language={language} onClose={close} />}
      <Suspense>{open === 'model' && <ModelModal onClose={close} />}</Suspense>
    </>
  );
}
