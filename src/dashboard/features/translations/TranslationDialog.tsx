import { Alert, Button, Grid, Group, Paper, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { languageName } from '../../../contract/languages.ts';
import type { Original, TranslatedText, Translation } from '../../../contract/translations.ts';
import { ConflictChoice } from '../../ui/Conflict.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Editor } from '../../ui/editor/Editor.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { FactDoubts, WordingDifference, WordingView } from './Changes.tsx';
import { type Intent, useTranslationEditing } from './editing.ts';
import { HistoryDialog } from './HistoryDialog.tsx';
import { ProposedChange } from './ProposedChange.tsx';
import { fetchText, type Place } from './queries.ts';

interface Props {
  place: Place;
  onClose(): void;
}

const SAVE_LABELS: Record<Intent, string> = {
  published: 'Publish',
  draft: 'Save draft',
  proposal: 'Propose change',
};

const titleOf = ({ language }: Place): string => `${languageName(language)} translation`;

function Outdated({ original, translation }: { original: Original; translation: Translation }): ReactNode {
  const isPublished = translation.status === 'published';
  const isDown = isPublished && translation.withheld;
  return (
    <Stack gap="xs">
      <Alert
        color={isDown ? 'red' : 'yellow'}
        title={isDown ? 'Taken down: what the original says has changed' : 'The original has changed'}
      >
        {isDown && 'Visitors get the original until you mend this translation.'}
        {isPublished && !isDown && 'No fact changed, so visitors still get this translation.'} If it is still
        right, save it as it is.
      </Alert>
      <WordingDifference
        kind={original.kind}
        from={translation.source}
        to={original}
        names={['When translated', 'Now']}
      />
    </Stack>
  );
}

function TranslationForm({ place, opened, onClose }: Props & { opened: TranslatedText }): ReactNode {
  const { stored, fields, set, restore, dirty, intent, isDoubted, saving, theirs, takeTheirs } =
    useTranslationEditing(place, opened, onClose);
  const [showsHistory, setShowsHistory] = useState(false);
  const { original, translation } = stored;
  const { kind, language } = place;

  return (
    <FormDialog
      title={titleOf(place)}
      saveLabel={isDoubted ? 'Publish anyway' : SAVE_LABELS[intent]}
      dirty={dirty}
      saving={saving.isPending}
      onSave={() => saving.mutate(intent)}
      onClose={onClose}
      extraAction={
        intent === 'published' && (
          <Button variant="subtle" px={4} disabled={saving.isPending} onClick={() => saving.mutate('draft')}>
            {translation?.status === 'published' ? 'Unpublish' : 'Save draft'}
          </Button>
        )
      }
    >
      {translation?.outdated && <Outdated original={original} translation={translation} />}
      {translation?.proposal && (
        <ProposedChange
          place={place}
          translation={translation}
          proposal={translation.proposal}
          disabled={dirty}
          onDecided={onClose}
        />
      )}
      {translation && <FactDoubts flags={translation.flags} />}
      <Grid gap="md">
        <Grid.Col span={{ base: 12, sm: 5 }}>
          <Text size="sm" fw={500} mb={2}>
            Original
          </Text>
          <Paper
            role="group"
            aria-label="Original"
            p="sm"
            radius="md"
            bg="var(--mantine-color-default-hover)"
          >
            <WordingView kind={kind} wording={original} />
          </Paper>
          <Group gap="xs" mt="xs">
            {!fields.title && !fields.body && (
              <Button
                variant="default"
                size="xs"
                onClick={() => set({ title: original.title, body: original.body })}
              >
                Start from the original
              </Button>
            )}
            {translation && (
              <Button variant="default" size="xs" onClick={() => setShowsHistory(true)}>
                History
              </Button>
            )}
          </Group>
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 7 }}>
          <Stack>
            <TextInput
              lang={language}
              label={kind === 'faq' ? 'Question' : kind === 'section' ? 'Name' : 'Translation'}
              value={fields.title}
              onChange={({ target }) => set({ title: target.value })}
            />
            {kind === 'faq' && (
              <Editor
                label="Answer"
                placeholder={`In ${languageName(language)}...`}
                value={fields.body}
                onChange={(body) => set({ body })}
              />
            )}
            {kind === 'section' && (original.body || translation?.body) && (
              <Textarea
                lang={language}
                label="Description"
                rows={3}
                value={fields.body}
                onChange={({ target }) => set({ body: target.value })}
              />
            )}
          </Stack>
        </Grid.Col>
      </Grid>
      {theirs ? (
        <ConflictChoice
          what="translation"
          onKeepMine={() => saving.mutate(saving.variables ?? intent)}
          onTakeTheirs={takeTheirs}
        >
          <WordingView kind={kind} wording={theirs} />
        </ConflictChoice>
      ) : (
        <Problem error={saving.error} />
      )}
      {showsHistory && (
        <HistoryDialog
          place={place}
          onUse={(version) => {
            restore(version);
            setShowsHistory(false);
          }}
          onClose={() => setShowsHistory(false)}
        />
      )}
    </FormDialog>
  );
}

/** A translation beside its original. */
export function TranslationDialog({ place, onClose }: Props): ReactNode {
  const query = useQuery({ queryKey: ['translation', place], queryFn: () => fetchText(place), gcTime: 0 });
  if (query.data) return <TranslationForm place={place} opened={query.data} onClose={onClose} />;
  return (
    <Dialog title={titleOf(place)} size={900} onClose={onClose}>
      <Loaded query={query}>{() => null}</Loaded>
    </Dialog>
  );
}
