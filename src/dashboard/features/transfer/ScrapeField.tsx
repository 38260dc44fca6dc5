import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ScrapedPage } from '../../../contract/transfer.ts';
import { useAction } from '../../lib/action.ts';
import { ApiError, api } from '../../lib/api.ts';
import { Problem } from '../../ui/Problem.tsx';
import { holdsText } from './holds-text.ts';
import { LeftOut } from './LeftOut.tsx';

interface Props {
  url: string;
  /** The card's text so far. */
  detail: string;
  onUrlChange(url: string): void;
  onScraped(page: ScrapedPage): void;
}

function headline(error: Error | null): string {
  const wasRefused = error instanceof ApiError && !['internal', 'unreachable'].includes(error.code);
  return wasRefused
    ? 'Failed to scrape content. Please check the URL or try again later.'
    : 'Scraping failed due to an error.';
}

/** The card form's web address with its Scrape URL button. */
export function ScrapeField({ url, detail, onUrlChange, onScraped }: Props): ReactNode {
  const [repeat, setRepeat] = useState<ScrapedPage>();
  const scrape = useAction(() => api.post<ScrapedPage>('/api/scrape-page', { url }), {
    inlineError: true,
    onSuccess: (page) => (holdsText(detail, page.html) ? setRepeat(page) : add(page)),
  });

  function add(page: ScrapedPage): void {
    setRepeat(undefined);
    onScraped(page);
  }

  return (
    <Stack gap="xs">
      <Group gap="xs" align="flex-end" wrap="nowrap">
        <TextInput
          label="Webpage URL (optional)"
          placeholder="Enter URL to scrape..."
          inputMode="url"
          autoCapitalize="none"
          flex={1}
          value={url}
          onChange={({ target }) => onUrlChange(target.value)}
          onKeyDown={(event) => {
            // Enter would otherwise save the card before its page has been read.
            if (event.key !== 'Enter' || event.nativeEvent.isComposing || !url.trim()) return;
            event.preventDefault();
            scrape.mutate();
          }}
        />
        <Button
          variant="default"
          flex="none"
          disabled={!url.trim()}
          loading={scrape.isPending}
          onClick={() => scrape.mutate()}
        >
          Scrape URL
        </Button>
      </Group>
      {repeat && scrape.isSuccess && (
        <Group gap="xs">
          <Text size="sm" role="status">
            This page's text is already in the card.
          </Text>
          <Button variant="subtle" size="compact-sm" onClick={() => add(repeat)}>
            Add it again
          </Button>
        </Group>
      )}
      <LeftOut notes={scrape.data?.leftOut} />
      <Problem title={headline(scrape.error)} error={scrape.error} />
    </Stack>
  );
}
