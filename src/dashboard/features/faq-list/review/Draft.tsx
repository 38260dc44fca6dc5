import { Badge, Button, Grid, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconCheck, IconPencil, IconX } from '@tabler/icons-react';
import type { MouseEvent, ReactNode, Ref } from 'react';
import type { Faq } from '../../../../contract/faqs.ts';
import { useMayPublish } from '../../accounts/Publishers.tsx';
import { Answer, Keywords } from '../Answer.tsx';
import classes from './review.module.css';
import { Source } from './Source.tsx';

const WAYS_SHOWN = 6;

function OtherWays({ alternates }: Pick<Faq, 'alternates'>): ReactNode {
  if (alternates.length === 0) return null;
  return (
    <Text size="xs" c="dimmed">
      <b>Also asked as:</b> <bdi>{alternates.slice(0, WAYS_SHOWN).join(' · ')}</bdi>
      {alternates.length > WAYS_SHOWN && ` and ${alternates.length - WAYS_SHOWN} more`}
    </Text>
  );
}

/** The first click of a double one has already brought the next draft under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

interface Props {
  faq: Faq;
  /** The draft that the keys act on. */
  current: boolean;
  ref?: Ref<HTMLDivElement>;
  onPick(): void;
  onPublish(): void;
  onEdit(): void;
  onDiscard(): void;
}

export function Draft({ faq, current, ref, onPick, onPublish, onEdit, onDiscard }: Props): ReactNode {
  const answered = faq.answer !== null;
  const mayPublish = useMayPublish();
  return (
    <Paper
      ref={ref}
      component="article"
      className={classes.draft}
      aria-label={faq.question}
      aria-current={current}
      tabIndex={-1}
      withBorder
      p={{ base: 'md', sm: 'lg' }}
      onFocus={onPick}
    >
      <Grid gap={{ base: 'sm', sm: 'lg' }}>
        <Grid.Col span={{ base: 12, sm: 7 }}>
          <Stack gap="xs">
            <Group gap="xs">
              <Title order={2} dir="auto">
                {faq.question}
              </Title>
              {!answered && <Badge color="yellow">No answer</Badge>}
            </Group>
            <Answer faq={faq} />
            <OtherWays alternates={faq.alternates} />
            <Keywords tags={faq.tags} />
          </Stack>
        </Grid.Col>
        {answered && faq.sources.length > 0 && (
          <Grid.Col span={{ base: 12, sm: 5 }}>
            <Stack gap="xs">
              {faq.sources.map((source) => (
                <Source key={source.cardId + source.quote} {...source} />
              ))}
            </Stack>
          </Grid.Col>
        )}
      </Grid>
      <div className={classes.actions} onClickCapture={ignoreSecondClick}>
        {answered && mayPublish && (
          <Button
            variant={current ? 'filled' : 'light'}
            leftSection={<IconCheck size={16} />}
            onClick={onPublish}
          >
            Publish
          </Button>
        )}
        <Button
          variant={answered ? 'default' : 'light'}
          leftSection={<IconPencil size={16} />}
          onClick={onEdit}
        >
          {answered ? 'Edit' : 'Write the answer'}
        </Button>
        <Button variant="default" leftSection={<IconX size={16} />} onClick={onDiscard}>
          Discard
        </Button>
      </div>
    </Paper>
  );
}
