import { Box, Group, Paper, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import type { Gap } from '../../../contract/insights.ts';
import { languageName } from '../../../contract/languages.ts';
import { formatCount } from '../../../contract/limits.ts';
import { formatMoment, plural } from '../../lib/format.ts';
import { useSettings } from '../settings/queries.ts';
import type { GapFaqs } from './gap-faqs.ts';

const WORDINGS_SHOWN = 3;

function evidence(
  { reasons: { declined, unsure, votedDown, noResult }, lastAskedAt, languages }: Gap,
  withLanguages: boolean,
): string {
  const day = formatMoment(lastAskedAt, { month: 'short', day: 'numeric' });
  return [
    declined > 0 && `${plural(declined, 'chat')} declined`,
    unsure > 0 && `${plural(unsure, 'chat')} unsure`,
    votedDown > 0 && `${plural(votedDown, 'reply', 'replies')} voted down`,
    noResult > 0 && `${plural(noResult, 'search', 'searches')} with no result`,
    withLanguages && `in ${languages.map(languageName).join(', ')}`,
    `last asked ${day}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function VotedDown({ faq }: { faq: Faq }): ReactNode {
  return (
    <>
      The chatbot answered from your FAQ “<bdi>{faq.question}</bdi>”, and that was voted down.
    </>
  );
}

interface Props {
  gap: Gap;
  faqs: GapFaqs;
  /** What can be done with it. */
  children: ReactNode;
}

export function GapRow({ gap, faqs: { own, rejected }, children }: Props): ReactNode {
  const hasLanguages = Boolean(useSettings().data?.languages.length);
  const others = gap.examples.slice(1);
  return (
    <Paper component="li" withBorder p="md" display="flex" style={{ flexWrap: 'wrap', gap: 12 }}>
      <Box w={48} flex="none" ta="center">
        <Text fz="xl" fw={650} lh={1.2}>
          {formatCount(gap.count)}
        </Text>
        <Text size="xs" c="dimmed">
          {gap.count === 1 ? 'visitor' : 'visitors'}
        </Text>
      </Box>
      <Box flex="1 1 12rem" miw={0}>
        <Title order={2} size="1rem">
          <bdi>{gap.question}</bdi>
        </Title>
        {others.length > 0 && (
          <Text size="sm" mt={2}>
            {others.slice(0, WORDINGS_SHOWN).map((wording) => (
              <Box component="bdi" key={wording} display="inline-block" maw="100%" mr="xs">
                “{wording}”
              </Box>
            ))}
            {others.length > WORDINGS_SHOWN && `and ${others.length - WORDINGS_SHOWN} more`}
          </Text>
        )}
        <Text size="xs" c="dimmed" mt={6}>
          {evidence(gap, hasLanguages)}
        </Text>
        {rejected && (
          <Text size="sm" mt={6}>
            <VotedDown faq={rejected} />
          </Text>
        )}
        {own && own !== rejected && (
          <Text size="sm" mt={6}>
            Your FAQ “<bdi>{own.question}</bdi>” is meant to answer this.
          </Text>
        )}
      </Box>
      <Group gap={6} align="flex-start">
        {children}
      </Group>
    </Paper>
  );
}
