import { Box, Button, Group, Paper, Text } from '@mantine/core';
import { IconCircleCheck, IconExternalLink } from '@tabler/icons-react';
import { useIsMutating } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { formatCount } from '../../../contract/limits.ts';
import { isWithheld } from '../../../contract/visibility.ts';
import { plural } from '../../lib/format.ts';
import { Empty } from '../../ui/Empty.tsx';
import { ForPublishers, useMayPublish } from '../accounts/Publishers.tsx';
import { useSession } from '../accounts/session.ts';
import { useFaqCounts } from '../faqs/queries.ts';
import { OpenQuestionsPanel } from '../questions/OpenQuestionsPanel.tsx';
import { BrandOffer } from '../website/BrandOffer.tsx';
import { useLastDrafting } from '../website/drafting.ts';
import { useFaqCommands } from './commands.tsx';
import { isReady } from './filter.ts';

function describeHeld(drafts: Faq[]): string {
  const held = drafts.filter((faq) => !isReady(faq));
  if (held.length === 0) return '';
  const flags = held.flatMap((faq) => faq.flags);
  const wants = [
    held.some((faq) => faq.answer === null) && 'an answer',
    flags.some(({ kind }) => kind !== 'withheld') && 'a fact checked',
    held.some(isWithheld) && 'your decision to go public',
  ];
  const need = `still ${held.length === 1 ? 'needs' : 'need'} ${wants.filter(Boolean).join(' or ')}`;
  if (held.length < drafts.length) return `Publish all leaves out ${formatCount(held.length)} that ${need}.`;
  return `${held.length === 1 ? 'This one' : 'These'} ${need}.`;
}

interface Props {
  drafts: Faq[];
  onReview?(): void;
  onPublishAll(): void;
}

export function DraftsBar({ drafts, onReview, onPublishAll }: Props): ReactNode {
  const { publish } = useFaqCommands();
  const mayPublish = useMayPublish();
  const busy = useIsMutating() > 0;
  const ready = drafts.filter(isReady);
  return (
    <Paper p="md" bg="var(--mantine-primary-color-light)">
      <Group justify="space-between" gap="sm">
        <Box flex="1 1 10rem">
          <Text fw={600}>
            {plural(drafts.length, 'draft')} {mayPublish ? 'to review' : 'waiting to be published'}
          </Text>
          <Text size="sm">
            Visitors don't see drafts.{' '}
            {mayPublish ? describeHeld(drafts) : 'The owner or a colleague publishes them.'}
          </Text>
        </Box>
        <Group gap="xs">
          {onReview && (
            <Button variant="default" onClick={onReview}>
              {mayPublish ? 'Review drafts' : 'See drafts'}
            </Button>
          )}
          {mayPublish && ready.length > 0 && (
            // A draft whose discarding is being undone cannot be published until that is stored.
            <Button
              loading={busy}
              onClick={() => {
                publish(ready);
                onPublishAll();
              }}
            >
              Publish all
            </Button>
          )}
        </Group>
      </Group>
    </Paper>
  );
}

export function NoDraftsLeft({ onShowAll }: { onShowAll(): void }): ReactNode {
  const { publicId } = useSession();
  const live = useFaqCounts().data?.visible ?? 0;
  const brand = useLastDrafting().data?.result?.brand;
  // The last decision must be stored before the open questions are looked for.
  const [settled, setSettled] = useState(false);
  if (useIsMutating() === 0 && !settled) setSettled(true);
  return (
    <>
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
      <ForPublishers>
        <BrandOffer brand={brand} />
        {settled && <OpenQuestionsPanel />}
      </ForPublishers>
    </>
  );
}
