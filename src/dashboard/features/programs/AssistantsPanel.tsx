import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { siteBase } from '../../../contract/site-addresses.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useInstallation, useSession } from '../accounts/session.ts';
import { useSettings } from '../settings/queries.ts';
import { Snippet } from '../settings/Snippet.tsx';
import { clientSettings } from './client-settings.ts';

export function AssistantsPanel(): ReactNode {
  const address = `${siteBase(useSession().publicId, useInstallation().publicUrl)}/mcp`;
  return (
    <Panel
      title="AI assistants"
      description="An assistant that speaks MCP can search, read and ask what your visitors can."
    >
      <Loaded query={useSettings()}>
        {({ access }) =>
          access === 'private' ? (
            <Text size="sm">This site is private, so an assistant needs a token. Make one below.</Text>
          ) : (
            <Stack>
              <Snippet
                title="Address"
                text="Paste it where the assistant asks for a server or a connector."
                code={address}
              />
              <Snippet
                title="Settings file"
                text="For an assistant that is set up with a file."
                code={clientSettings(address)}
              />
              <Text size="sm" c="dimmed">
                With a token, an assistant can also see what is missing or out of date, and write drafts for
                you to approve.
              </Text>
            </Stack>
          )
        }
      </Loaded>
    </Panel>
  );
}
