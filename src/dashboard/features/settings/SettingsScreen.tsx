import { Box, Button, Grid, Group, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useBlocker } from 'react-router';
import type { SiteSettings } from '../../../contract/settings.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Brand } from './Brand.tsx';
import { useSettingsEditing } from './editing.ts';
import { HostingPanel } from './hosting/HostingPanel.tsx';
import { OwnTextsPanel } from './own-texts/OwnTextsPanel.tsx';
import { Preview } from './Preview.tsx';
import { useSettings } from './queries.ts';
import { SettingsConflict } from './SettingsConflict.tsx';
import { Help, Look, Region } from './sections.tsx';
import classes from './settings.module.css';

function SettingsForm({ saved }: { saved: SiteSettings }): ReactNode {
  const { settings, set, dirty, saving, save, conflict } = useSettingsEditing(saved);
  const leaving = useBlocker(dirty);
  useWindowEvent('beforeunload', (event) => dirty && event.preventDefault());

  return (
    <Grid gap="lg">
      <Grid.Col span={{ base: 12, md: 6 }}>
        <Stack gap="lg">
          <Look settings={settings} set={set} />
          <Brand settings={settings} set={set} />
          <Help settings={settings} set={set} />
          <Region settings={settings} set={set} />
          <OwnTextsPanel saved={saved} />
          <HostingPanel saved={saved} />
        </Stack>
        <Group className={classes.saveBar} justify="flex-end">
          {conflict && (
            <Box w="100%">
              <SettingsConflict {...conflict} />
            </Box>
          )}
          <Text size="sm" c="dimmed" role="status">
            {dirty && 'Unsaved changes'}
          </Text>
          <Button loading={saving} onClick={save}>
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
