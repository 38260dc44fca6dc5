import { Button, Stack, Switch, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { PagesToRead, WebsitePage } from '../../../contract/transfer.ts';
import { plural } from '../../lib/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { shortAddress } from '../transfer/address.ts';
import { TickList } from '../transfer/TickList.tsx';

interface Props {
  pages: WebsitePage[];
  error: string | undefined;
  onRead(reading: PagesToRead): void;
  onClose(): void;
}

function describe({ title, url, disallowed, hasCard }: WebsitePage): { title: string; detail: string } {
  const note =
    (hasCard && 'already a card') ||
    (disallowed && 'robots.txt disallows it, so it is read only if you tick it');
  return { title, detail: note ? `${shortAddress(url)} · ${note}` : shortAddress(url) };
}

export function PagePicker({ pages, error, onRead, onClose }: Props): ReactNode {
  const [ticked, setTicked] = useState(() => new Set(pages.filter((page) => page.suggested)));
  const [weekly, setWeekly] = useState(true);
  const urls = pages.filter((page) => ticked.has(page)).map(({ url }) => url);

  const actions = (
    <>
      <Switch
        label="Read again weekly"
        mr="auto"
        checked={weekly}
        onChange={({ target }) => setWeekly(target.checked)}
      />
      <Button disabled={urls.length === 0} onClick={() => onRead({ urls, weekly })}>
        Read {plural(urls.length, 'page')}
      </Button>
    </>
  );
  return (
    <Dialog title="Choose pages" size="lg" onClose={onClose} actions={actions}>
      <Stack>
        <Text size="sm" c="dimmed">
          Each ticked page becomes a card. Those likely to answer your customers come first.
        </Text>
        <Problem error={error} />
        <TickList label="Pages" items={pages} ticked={ticked} onChange={setTicked} describe={describe} />
      </Stack>
    </Dialog>
  );
}
