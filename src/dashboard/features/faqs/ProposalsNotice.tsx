import { Badge, Box, Button, Group, Paper, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount } from '../../../contract/limits.ts';
import { plural } from '../../lib/format.ts';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useFaqCounts } from './queries.ts';

/** The proposals whose next step is the reader's: those to decide on, and their own that were sent back. */
function useProposalsDue(): { waiting: number; returned: number } {
  const { proposals = 0, returned = 0 } = useFaqCounts().data ?? {};
  return { waiting: useMayPublish() ? proposals : 0, returned };
}

export function ProposalsBadge(): ReactNode {
  const { waiting, returned } = useProposalsDue();
  if (waiting + returned === 0) return null;
  return (
    <Badge component="span" variant="filled" radius="xl" px={7}>
      {formatCount(waiting + returned)}
      <VisuallyHidden> to look at</VisuallyHidden>
    </Badge>
  );
}

export function ProposalsNotice(): ReactNode {
  const { waiting, returned } = useProposalsDue();
  if (waiting + returned === 0) return null;
  return (
    <Paper p="md" bg="var(--mantine-primary-color-light)">
      <Group justify="space-between" gap="sm">
        <Box flex="1 1 14rem" role="status">
          {returned > 0 && (
            <Text fw={600}>
              {formatCount(returned)} of your proposals {returned === 1 ? 'was' : 'were'} sent back with a
              note
            </Text>
          )}
          {waiting > 0 && (
            <Text fw={600}>
              {plural(waiting, 'proposed change waits', 'proposed changes wait')} for approval
            </Text>
          )}
          <Text size="sm">Visitors still see the published text.</Text>
        </Box>
        <Button component={Link} to="/faq?status=proposed">
          See proposals
        </Button>
      </Group>
    </Paper>
  );
}
