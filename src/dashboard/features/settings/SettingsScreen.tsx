import { Button, Grid, Group, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useBlocker } from 'react-router';
import { MESSAGES } from '../../../contract/messages.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import { useAction } from '../../lib/action.ts';
import { messageOf } from '../../lib/api.ts';
import { changedFields } from '../../lib/changes.ts';
import { toast, toastError } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Preview } from './Preview.tsx';
import { saveSettings, useSettings } from './queries.ts';
import { Help, Look, Region } from './sections.tsx';
import classes from './settings.module.css';

function SettingsForm({ saved }: { saved: SiteSettings }): ReactNode {
  const [edits, setEdits] = useState<Partial<SiteSettings>>({});
  const set = (change: Partial<SiteSettings>): void => setEdits((before) => ({ ...before, ...change }));
  const settings = { ...saved, ...edits };
  const dirty = Object.keys(changedFields(saved, settings)).length > 0;
  const leaving = useBlocker(dirty);
  useWindowEvent('beforeunload', (event) => dirty && event.preventDefault());
  const save = useAction((sent: SiteSettings) => saveSettings(changedFields(saved, sent)), {
    inlineError: true,
    onSuccess(_, sent) {
      // What was changed while the save was on its way stays in the form.
      setEdits((now) => changedFields(sent, { ...sent, ...now }));
      toast(MESSAGES.settingsSaved);
    },
  });

  function submit(): void {
    if (!settings.pageName.trim() || !settings.banner) toastError(MESSAGES.settingsIncomplete);
    else
      save.mutate(settings, {
        onError: (error) => toastError(`Failed to save FAQ Page data. ${messageOf(error)}`),
      });
  }

  return (
    <Grid gap="lg">
      <Grid.Col span={{ base: 12, md: 6 }}>
        <Stack gap="lg">
          <Look settings={settings} set={set} />
          <Help settings={settings} set={set} />
          <Region settings={settings} set={set} />
        </Stack>
        <Group className={classes.saveBar} justify="flex-end">
          <Text size="sm" c="dimmed" role="status">
            {dirty && 'Unsaved changes'}
          </Text>
          <Button loading={save.isPending} onClick={submit}>
            Save
          </Button>
        </Group>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 6 }}>
        <Preview settings={settings} />
      </Grid.Col>
      {leaving.state === 'blocked' && (
        <Confirm message="Leave without saving your changes?" onYes={leaving.proceed} onNo={leaving.reset} />
      )}
    </Grid>
  );
}

export function SettingsScreen(): ReactNode {
  return (
    <Screen title="Public Page Settings" description="How your help page looks and behaves for visitors.">
      <Loaded query={useSettings()} failure="Failed to load page settings.">
        {(saved) => <SettingsForm saved={saved} />}
      </Loaded>
    </Screen>
  );
}
