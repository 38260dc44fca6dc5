import { Box, Button, Group, Paper, Text } from '@mantine/core';
import { IconCircleCheck, IconExternalLink } from '@tabler/icons-react';
import { useIsMutating } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { plural } from '../../lib/format.ts';
import { Empty } from '../../ui/Empty.tsx';
import { useSession } from '../accounts/session.ts';
import { useFaqCommands } from './commands.tsx';
import { isReady } from './filter.ts';
import { useFaqCounts } from './queries.ts';

export function DraftsBar({ drafts, onReview }: { drafts: Faq[]; onReview?(): void }): ReactNode {
  const { publish } = useFaqCommands();
  const busy = useIsMutating() > 0;
  const ready = drafts.filter(isReady);
  const held = drafts.length - ready.length;
  return (
    <Paper p="md" bg="var(--mantine-primary-color-light)">
      <Group justify="space-between" gap="sm">
        <Box flex="1 1 16rem">
          <Text fw={600}>{plural(drafts.length, 'draft')} to review</Text>
          <Text size="sm">
            Visitors don't see drafts.
            {held > 0 && ` Publish all leaves out ${held} with no answer or with a fact to check.`}
          </Text>
        </Box>
        <Group gap="xs">
          {onReview && (
            <Button variant="default" onClick={onReview}>
              Review drafts
            </Button>
          )}
          <Button disabled={ready.length === 0 || busy} onClick={() => publish(ready)}>
            Publish all
          </Button>
        </Group>
      </Group>
    </Paper>
  );
}

export function NoDraftsLeft({ onShowAll }: { onShowAll(): void }): ReactNode {
  const { publicId } = useSession();
  const live = useFaqCounts().data?.visible ?? 0;
  return (
    <Empty
      icon={IconCircleCheck}
      title="No drafts left to review"
      text={`Your public page shows ${plural(live, 'FAQ')}.`}
    >
      <Button variant="default" onClick={onShowAll}>
        See all FAQs
      </Button>
      {live > 0 && (
        <Button
          component="a"
          href={`/view/${publicId}`}
          target="_blank"
          rightSection={<IconExternalLink size={16} />}
        >
          Open your page
        </Button>
      )}
    </Empty>
  );
}
