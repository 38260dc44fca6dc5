import { Anchor, Badge, Button, Grid, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { memo, type ReactNode, useState } from 'react';
import type { Faq, FaqSource } from '../../../contract/faqs.ts';
import { LongList } from '../../ui/LongList.tsx';
import { useCards } from '../knowledge/queries.ts';
import { Answer, Keywords } from './Answer.tsx';
import { useFaqCommands } from './commands.tsx';
import classes from './faqs.module.css';

const LONG_QUOTE = 420;

function Source({ cardId, quote }: FaqSource): ReactNode {
  const cards = useCards().data;
  const [whole, setWhole] = useState(quote.length <= LONG_QUOTE);
  const title = cards && (cards.find((card) => card.id === cardId)?.title ?? 'a deleted card');
  return (
    <figure className={classes.source}>
      <figcaption>
        From <bdi>{title}</bdi>
      </figcaption>
      <Text component="blockquote" inherit dir="auto" lineClamp={whole ? undefined : 6}>
        {quote}
      </Text>
      {!whole && (
        <Anchor component="button" type="button" size="xs" mt={4} onClick={() => setWhole(true)}>
          Show the whole quote
        </Anchor>
      )}
    </figure>
  );
}

const Draft = memo(function Draft({ faq }: { faq: Faq }): ReactNode {
  const { edit, discard, publish } = useFaqCommands();
  const answered = faq.answer !== null;
  return (
    <Paper component="article" aria-label={faq.question} withBorder p={{ base: 'md', sm: 'lg' }} mb={4}>
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, sm: 7 }}>
          <Stack gap="xs">
            <Group gap="xs">
              <Title order={2} dir="auto">
                {faq.question}
              </Title>
              {!answered && <Badge color="yellow">No answer</Badge>}
            </Group>
            <Answer faq={faq} />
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
      <Group gap="xs" mt="md">
        {answered && (
          <Button variant="light" size="xs" onClick={() => publish([faq])}>
            Publish
          </Button>
        )}
        <Button variant={answered ? 'default' : 'light'} size="xs" onClick={() => edit(faq)}>
          {answered ? 'Edit' : 'Write the answer'}
        </Button>
        <Button variant="subtle" color="gray" size="xs" onClick={() => discard([faq])}>
          Discard
        </Button>
      </Group>
    </Paper>
  );
});

/** Drafts, each beside the words that it came from. */
export function Review({ drafts }: { drafts: Faq[] }): ReactNode {
  return (
    <LongList label="Drafts" items={drafts} rowHeight={220}>
      {(faq) => <Draft faq={faq} />}
    </LongList>
  );
}
