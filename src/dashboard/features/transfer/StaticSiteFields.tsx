import { Alert, Stack, TextInput } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { withScheme } from '../../../contract/links.ts';
import { useSettings } from '../settings/queries.ts';

/** A download cannot show the server's refusal, so the address is checked here. */
export function isExportAddress(typed: string): boolean {
  const url = withScheme(typed.trim(), 'https');
  return !typed.trim() || (/^https?:\/\/\S+$/i.test(url) && URL.canParse(url));
}

export function StaticSiteFields({ url, onChange }: { url: string; onChange(url: string): void }): ReactNode {
  return (
    <Stack mt="md">
      <TextInput
        label="Where you will put it (optional)"
        description="With its address, search engines get a sitemap. The files work anywhere without it."
        placeholder="https://example.com/help"
        inputMode="url"
        maxLength={1000}
        value={url}
        error={!isExportAddress(url) && 'Please enter a web address such as example.com/help.'}
        onChange={({ target }) => onChange(target.value)}
      />
      {useSettings().data?.access === 'private' && (
        <Alert color="yellow" icon={<IconAlertTriangle />}>
          Your site is private, but these files ask for no password. Put them only where strangers cannot go.
        </Alert>
      )}
    </Stack>
  );
}
