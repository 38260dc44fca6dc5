import { Badge, Box, Button, Group, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Language } from '../../../contract/appearance.ts';
import { languageName } from '../../../contract/languages.ts';
import type { SeenTranslation, TextName, TextStanding } from '../../../contract/translations.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { LongList } from '../../ui/LongList.tsx';
import { SearchBox } from '../../ui/SearchBox.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { badgesOf, KIND_NAMES, STATES, type State, standingIn, stateOf } from './standing.ts';
import classes from './translations.module.css';

interface Props {
  texts: TextStanding[];
  language: Language;
  state: State | undefined;
  onOpen(name: TextName): void;
}

/** Drafts that are outdated, or whose facts are in doubt, are published one by one. */
function PublishDrafts({ texts, language }: Pick<Props, 'texts' | 'language'>): ReactNode {
  const [asked, setAsked] = useState<SeenTranslation[]>();
  const publish = useAction(
    (seen: SeenTranslation[]) => api.post(`/api/translations/${language}/publish`, { texts: seen }),
    {
      refresh: ['translations'],
      onSuccess: (_, seen) => toast(`${plural(seen.length, 'translation')} published.`),
    },
  );
  const ready = texts.flatMap((text) => {
    const standing = standingIn(text, language);
    const isReady = standing?.status === 'draft' && !standing.outdated && !standing.flagged;
    return isReady ? [{ kind: text.kind, key: text.key, revision: standing.revision }] : [];
  });
  if (!useMayPublish() || ready.length === 0) return null;
  return (
    <>
      <Button variant="light" loading={publish.isPending} onClick={() => setAsked(ready)}>
        Publish {plural(ready.length, 'draft')}
      </Button>
      {asked && (
        <Confirm
          message={`Publish ${plural(asked.length, 'draft')} in ${languageName(language)}? Any that are outdated or marked "Check facts" stay drafts.`}
          onYes={() => {
            publish.mutate(asked);
            setAsked(undefined);
          }}
          onNo={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

export function TextList({ texts, language, state, onOpen }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const sought = search.trim().toLowerCase();
  const rows = texts
    .map((text, id) => ({ ...text, id }))
    .filter(
      (text) =>
        (!state || stateOf(standingIn(text, language)) === state) &&
        text.title.toLowerCase().includes(sought),
    );
  const title = `${languageName(language)}: ${state ? STATES[state].toLowerCase() : 'all texts'}`;

  return (
    <Stack gap="sm">
      <Group gap="xs">
        <Title order={2} flex="1 1 12rem">
          {title}
        </Title>
        <SearchBox label="Search the originals" flex="0 1 16rem" value={search} onChange={setSearch} />
        <PublishDrafts texts={rows} language={language} />
      </Group>
      {rows.length === 0 && (
        <Text c="dimmed" ta="center" py="xl">
          {sought ? 'No text has these words.' : 'There are none.'}
        </Text>
      )}
      <LongList label={title} items={rows} rowHeight={60}>
        {(text) => (
          <UnstyledButton className={classes.row} onClick={() => onOpen(text)}>
            <Box component="span" flex="1 1 14rem">
              <Text span fw={500}>
                <bdi>{text.title}</bdi>
              </Text>
              {text.kind !== 'faq' && (
                <Text span size="sm" c="dimmed">
                  {' '}
                  · {KIND_NAMES[text.kind]}
                </Text>
              )}
            </Box>
            {badgesOf(standingIn(text, language)).map(({ label, color }) => (
              <Badge key={label} component="span" variant="light" color={color}>
                {label}
              </Badge>
            ))}
          </UnstyledButton>
        )}
      </LongList>
    </Stack>
  );
}
