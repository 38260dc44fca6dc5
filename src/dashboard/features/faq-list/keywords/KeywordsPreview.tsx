import { Badge, Group, Stack, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import type { KeywordProposal } from '../../../../contract/authoring.ts';
import { countKeywords } from '../../../../contract/keywords.ts';
import { plural } from '../../../lib/format.ts';
import type { Retagging } from './retag.ts';

const SHOWN = 100;

function Change({ faq, tags }: Retagging): ReactNode {
  const dropped = faq.tags.filter((tag) => !tags.includes(tag));
  return (
    <Group
      component="li"
      justify="space-between"
      gap={6}
      py={8}
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <Text size="sm" dir="auto" flex="1 1 16rem" style={{ overflowWrap: 'anywhere' }}>
        {faq.question}
      </Text>
      <Group gap={4}>
        {dropped.map((tag) => (
          <Badge key={tag} color="gray">
            <VisuallyHidden>removes </VisuallyHidden>
            <del dir="auto">{tag}</del>
          </Badge>
        ))}
        {tags.map((tag) => (
          <Badge key={tag} dir="auto">
            {tag}
          </Badge>
        ))}
      </Group>
    </Group>
  );
}

export function KeywordsPreview({
  proposal,
  changes,
}: {
  proposal: KeywordProposal;
  changes: Retagging[];
}): ReactNode {
  const counts = countKeywords(proposal.faqs);
  return (
    <Stack gap="sm">
      <Text role="status">
        {changes.length === 0
          ? `Your FAQs are well sorted already, under ${plural(counts.length, 'keyword')}.`
          : `${plural(counts.length, 'keyword')} for visitors to filter by. Applying them changes ${plural(changes.length, 'FAQ')}.`}
      </Text>
      <Group gap={6}>
        {counts.map(({ keyword, count }) => (
          <Badge
            key={keyword}
            size="lg"
            radius="xl"
            rightSection={<span style={{ fontWeight: 400 }}>({count})</span>}
            dir="auto"
          >
            {keyword}
          </Badge>
        ))}
      </Group>
      {changes.length > 0 && (
        <Stack component="ul" aria-label="Changes" gap={0} p={0} m={0}>
          {changes.slice(0, SHOWN).map((change) => (
            <Change key={change.faq.id} {...change} />
          ))}
        </Stack>
      )}
      {changes.length > SHOWN && (
        <Text size="sm" c="dimmed">
          And {plural(changes.length - SHOWN, 'more FAQ')}.
        </Text>
      )}
    </Stack>
  );
}
