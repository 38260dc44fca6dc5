import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { faqsQuery } from '../answers/queries.ts';
import classes from './website.module.css';

const POLL_MS = 1200;
const SHOWN = 4;

function textOf(html: string | null): string {
  const spaced = (html ?? '').replace(/<(?:br|\/(?:p|h\d|li|t[dh]))>/g, '$& ');
  return new DOMParser().parseFromString(spaced, 'text/html').body.textContent;
}

/** A glimpse of the drafts from these cards: the newest while they come, and afterwards the first. */
export function NewDrafts({ cardIds, coming }: { cardIds: string[]; coming: boolean }): ReactNode {
  const { data: faqs = [] } = useQuery({ ...faqsQuery, refetchInterval: coming && POLL_MS });
  const drafts = faqs.filter(
    ({ status, sources }) => status === 'draft' && sources.some(({ cardId }) => cardIds.includes(cardId)),
  );
  if (drafts.length === 0) return null;
  return (
    <ul className={classes.drafts} aria-label="New drafts">
      {(coming ? drafts.slice(-SHOWN) : drafts.slice(0, SHOWN)).map(({ id, question, answer }) => (
        <li key={id}>
          <Text size="sm" fw={600} dir="auto" truncate>
            {question}
          </Text>
          <Text size="sm" c="dimmed" dir="auto" truncate>
            {textOf(answer)}
          </Text>
        </li>
      ))}
    </ul>
  );
}
