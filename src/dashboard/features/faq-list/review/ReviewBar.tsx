import { Button, Group, Text } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../../../contract/limits.ts';
import { useMayPublish } from '../../accounts/Publishers.tsx';
import type { Decision } from './decisions.ts';
import classes from './review.module.css';

const KEYS = { P: 'Publish', E: 'Edit', D: 'Discard', U: 'Undo', J: 'Next', K: 'Previous' };

interface Props {
  left: number;
  last: Decision | undefined;
  onUndo(): void;
}

/** Stays in view: how far the review is, the way back, and the keys. */
export function ReviewBar({ left, last, onUndo }: Props): ReactNode {
  const mayPublish = useMayPublish();
  const keys = Object.entries(KEYS).filter(([key]) => mayPublish || key !== 'P');
  if (left === 0 && !last) return null;
  return (
    <section className={classes.bar} aria-label="Review">
      <Group gap="xs" wrap="nowrap" flex={1} miw={0}>
        <Text size="sm" role="status" truncate>
          <b>{formatCount(left)} left</b>
          {last && (
            <>
              {' '}
              · {last.move === 'publish' ? 'Published' : 'Discarded'}: <bdi>{last.faq.question}</bdi>
            </>
          )}
        </Text>
        {last && (
          <Button
            variant="default"
            size="xs"
            flex="none"
            ml={{ base: 'auto', md: 0 }}
            leftSection={<IconArrowBackUp size={14} />}
            onClick={onUndo}
          >
            Undo
          </Button>
        )}
      </Group>
      {left > 0 && (
        <ul className={classes.keys} aria-label="Keyboard shortcuts">
          {keys.map(([key, action]) => (
            <li key={key}>
              <kbd>{key}</kbd> {action}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
