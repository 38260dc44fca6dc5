import { Badge, Box, Paper, Radio, Group as Row, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CleanUpProposal } from '../../../contract/upkeep.ts';
import { plural } from '../../lib/format.ts';
import type { Group } from './clean-up-plan.ts';
import { Marked } from './Marked.tsx';
import classes from './upkeep.module.css';

interface Props {
  group: Group;
  clicks: CleanUpProposal['clicks'];
  /** The FAQ that stays, or null to leave them all. */
  keepId: number | null;
  onChange(keepId: number | null): void;
}

export function DuplicateGroup({ group: { faqs, disputed }, clicks, keepId, onChange }: Props): ReactNode {
  const isContradiction = disputed.size > 0;
  return (
    <Paper withBorder p="md">
      <Radio.Group
        value={String(keepId)}
        onChange={(value) => onChange(Number(value) || null)}
        label={
          <Row component="span" gap="xs" mb={4}>
            {isContradiction && (
              <Badge component="span" color="red">
                Contradiction
              </Badge>
            )}
            {isContradiction
              ? 'These answers disagree. Which one is right?'
              : 'These ask the same. Which one stays?'}
          </Row>
        }
      >
        <Stack gap="xs">
          {faqs.map((faq) => (
            <div key={faq.id} className={classes.side}>
              <Row justify="space-between" align="flex-start" gap={4}>
                <Radio value={String(faq.id)} label={<bdi>{faq.question}</bdi>} fw={600} flex="1 1 12rem" />
                <Row gap={6} ml={32}>
                  {faq.status === 'draft' && <Badge color="gray">Draft</Badge>}
                  <Text size="xs" c="dimmed">
                    {plural(clicks[faq.id] ?? 0, 'click')}
                  </Text>
                </Row>
              </Row>
              <Box ml={32} mt={4}>
                {faq.answer === null ? (
                  <Badge color="yellow">No answer</Badge>
                ) : (
                  <Marked html={faq.answer} texts={disputed.get(faq.id) ?? []} />
                )}
              </Box>
            </div>
          ))}
          <Radio value="null" label={faqs.length === 2 ? 'Keep both' : 'Keep all'} px="sm" />
        </Stack>
      </Radio.Group>
    </Paper>
  );
}
