import { Button, Paper, Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { Empty } from '../../ui/Empty.tsx';
import { LongList } from '../../ui/LongList.tsx';
import { ProposalReview } from '../proposals/ProposalReview.tsx';
import { useFaqCommands } from './commands.tsx';

export function Proposals({ faqs }: { faqs: Faq[] }): ReactNode {
  const { propose } = useFaqCommands();
  return (
    <LongList label="Proposals" items={faqs} rowHeight={300}>
      {(faq) =>
        faq.proposal && (
          <Paper component="article" aria-label={faq.question} withBorder p={{ base: 'md', sm: 'lg' }}>
            <Title order={2} dir="auto" mb={4}>
              {faq.question}
            </Title>
            <ProposalReview faq={faq} proposal={faq.proposal} onEdit={() => propose(faq)} />
          </Paper>
        )
      }
    </LongList>
  );
}

export function NoProposalsLeft({ onShowAll }: { onShowAll(): void }): ReactNode {
  return (
    <Empty
      icon={IconCircleCheck}
      title="No proposals wait"
      text="A proposed change shows here until it is approved or discarded."
    >
      <Button variant="default" onClick={onShowAll}>
        See all FAQs
      </Button>
    </Empty>
  );
}
