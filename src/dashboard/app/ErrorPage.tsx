import { Button, Container, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, useEffect } from 'react';
import { useRouteError } from 'react-router';
import { ChunkLoadError } from '../lib/chunks.ts';

function Notice({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactNode {
  useDocumentTitle(`${title} · Askwell`);
  return (
    <Container size={520} py={96}>
      <Stack align="center" ta="center">
        <Title order={1}>{title}</Title>
        <Text c="dimmed">{text}</Text>
        {children}
      </Stack>
    </Container>
  );
}

function wasJustReloaded(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'reload' && performance.now() < 30_000;
}

export function ErrorPage(): ReactNode {
  const missingChunk = useRouteError() instanceof ChunkLoadError;
  // After an upgrade the old chunks are gone, and loading the page again brings the new ones.
  useEffect(() => {
    if (missingChunk && !wasJustReloaded()) location.reload();
  }, [missingChunk]);

  const cause = missingChunk
    ? 'A part of Askwell could not be loaded (ChunkLoadError). Please check your connection.'
    : 'Something went wrong on this screen.';
  return (
    <main>
      <Notice title="Unexpected Application Error!" text={`${cause} Everything that you saved is safe.`}>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Notice>
    </main>
  );
}

export function NotFound(): ReactNode {
  return (
    <Notice title="Page not found" text="There is nothing at this address. It may have been mistyped.">
      <Button component="a" href="/">
        Go to the home screen
      </Button>
    </Notice>
  );
}
