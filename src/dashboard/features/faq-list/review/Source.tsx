import { Anchor, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { FaqSource } from '../../../../contract/faqs.ts';
import { useCards } from '../../cards/queries.ts';
import classes from './review.module.css';

const BESIDE = { lines: 6, chars: 420 };
/** Under the answer, which it mostly repeats, a quote must not push the buttons off the screen. */
const BELOW = { lines: 2, chars: 80 };

/** The words that a draft came from. */
export function Source({ cardId, quote }: FaqSource): ReactNode {
  const cards = useCards().data;
  const card = cards?.find(({ id }) => id === cardId);
  const room = useMediaQuery('(min-width: 48em)', true, { getInitialValueInEffect: false }) ? BESIDE : BELOW;
  const [opened, setOpened] = useState(false);
  const whole = opened || quote.length <= room.chars;
  return (
    <figure className={classes.source}>
      <figcaption>
        From{' '}
        {card?.url ? (
          <Anchor href={card.url} target="_blank" rel="noreferrer" inherit underline="always" c="inherit">
            <bdi>{card.title}</bdi>
          </Anchor>
        ) : (
          <bdi>{cards && (card?.title ?? 'a deleted card')}</bdi>
        )}
      </figcaption>
      <Text component="blockquote" inherit dir="auto" lineClamp={whole ? undefined : room.lines}>
        {quote}
      </Text>
      {!whole && (
        <Anchor component="button" type="button" size="xs" py={4} onClick={() => setOpened(true)}>
          Show the whole quote
        </Anchor>
      )}
    </figure>
  );
}
