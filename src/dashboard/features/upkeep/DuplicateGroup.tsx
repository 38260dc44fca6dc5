import { Badge, Checkbox, Paper, Radio, Group as Row, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { planHandovers } from '../../../contract/merging.ts';
import type { CleanUpProposal } from '../../../contract/upkeep.ts';
import { plural } from '../../lib/format.ts';
import { type Choice, type Group, mergedBy } from './clean-up-plan.ts';
import { Marked } from './Marked.tsx';
import { MergeLosses } from './MergeLosses.tsx';
import classes from './upkeep.module.css';

interface Props {
  group: Group;
  clicks: CleanUpProposal['clicks'];
  choice: Choice;
  onChange(choice: Choice): void;
}

function promptFor({ sure, disputed }: Group): string {
  if (!sure) return 'These are only similar. If they ask the same, which one stays?';
  return disputed.size > 0
    ? 'These answers disagree. Which one is right?'
    : 'These ask the same. Which one stays?';
}

export function DuplicateGroup({ group, clicks, choice, onChange }: Props): ReactNode {
  const { faqs, sure, disputed } = group;
  const { keepId, apartIds } = choice;
  const kept = faqs.find(({ id }) => id === keepId);
  const handovers = kept ? planHandovers(kept, mergedBy(choice, group)) : [];

  function showFate({ id, question }: Faq): ReactNode {
    if (!kept || id === keepId) return null;
    const handover = handovers.find(({ faq }) => faq.id === id);
    const otherIds = apartIds.filter((apartId) => apartId !== id);
    return (
      <>
        {(faqs.length > 2 || !handover) && (
          <Checkbox
            label="Merge this one"
            aria-label={`Merge this one: ${question}`}
            checked={handover !== undefined}
            onChange={({ target }) =>
              onChange({ keepId, apartIds: target.checked ? otherIds : [...otherIds, id] })
            }
          />
        )}
        {handover && <MergeLosses kept={kept} handover={handover} />}
      </>
    );
  }

  return (
    <Paper withBorder p="md">
      <Radio.Group
        value={String(keepId)}
        onChange={(value) => onChange({ keepId: Number(value) || null, apartIds })}
        label={
          <Row component="span" gap="xs" mb={4}>
            {sure && disputed.size > 0 && (
              <Badge component="span" color="red">
                Contradiction
              </Badge>
            )}
            {promptFor(group)}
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
              <Stack ml={32} mt={4} gap="xs">
                {faq.answer === null ? (
                  <Badge color="yellow">No answer</Badge>
                ) : (
                  <Marked html={faq.answer} texts={disputed.get(faq.id) ?? []} />
                )}
                {showFate(faq)}
              </Stack>
            </div>
          ))}
          <Radio value="null" label={faqs.length === 2 ? 'Keep both' : 'Keep all'} px="sm" />
        </Stack>
      </Radio.Group>
    </Paper>
  );
}
