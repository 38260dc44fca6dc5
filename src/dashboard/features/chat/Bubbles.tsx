import { Anchor, Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChatSource, Outcome } from '../../../contract/chat.ts';
import classes from './chat.module.css';

const OUTCOMES: Record<Outcome, { label: string; color: string }> = {
  answered: { label: 'Answered', color: 'green' },
  unsure: { label: 'Unsure', color: 'yellow' },
  declined: { label: 'Did not know', color: 'red' },
};

/** What somebody typed, which is never read as markup. */
export function Typed({ text }: { text: string }): ReactNode {
  return (
    <div className={classes.typed} dir="auto">
      {text}
    </div>
  );
}

export function Asked({ text }: { text: string }): ReactNode {
  return (
    <div className={classes.asked}>
      <Typed text={text} />
    </div>
  );
}

export function Replied({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.reply}>{children}</div>;
}

interface OriginProps {
  outcome?: Outcome;
  sources?: ChatSource[];
  children?: ReactNode;
}

/** The line under a reply: how sure it was, and where it came from. Small talk has neither. */
export function Origin({ outcome, sources = [], children }: OriginProps): ReactNode {
  const cited = sources.filter(({ cardId }) => outcome === 'answered' || cardId);
  if (!outcome || (outcome === 'answered' && cited.length === 0)) return null;
  return (
    <Group gap="xs" mt="xs">
      <Badge color={OUTCOMES[outcome].color}>{OUTCOMES[outcome].label}</Badge>
      {children}
      {cited.map((source) => (
        <Text key={source.faqId ?? source.cardId} size="sm" c="dimmed">
          From the {source.faqId ? 'FAQ' : 'card'}{' '}
          <Anchor
            href={source.faqId ? (source.partUrl ?? source.url) : '/knowledge'}
            target="_blank"
            underline="always"
            dir="auto"
            inherit
          >
            {source.title || 'without a title'}
          </Anchor>
        </Text>
      ))}
    </Group>
  );
}
