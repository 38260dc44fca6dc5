import { Anchor, Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { ActivityLine } from '../../../contract/activity.ts';
import { formatMoment } from '../../lib/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Problem } from '../../ui/Problem.tsx';
import classes from './activity.module.css';
import { type Filter, useActivity } from './queries.ts';
import { isAboutFaqs, toSentence } from './sentences.ts';

/** The ids of the FAQs that a link can still lead to. */
type Present = ReadonlySet<string | null>;

function Line({ line, present }: { line: ActivityLine; present: Present }): ReactNode {
  const [open, setOpen] = useState(false);
  const { actor, before, thing, after } = toSentence(line);
  const isLinked = line.count === 1 && isAboutFaqs(line) && present.has(line.subject);
  return (
    <li>
      <Group justify="space-between" align="baseline" gap="0 16px">
        <Text size="sm" flex="1 1 22rem" miw={0}>
          <b>{actor}</b> {before}
          {isLinked ? (
            <Anchor component={Link} to={`/faq?open=${line.subject}`} inherit underline="always">
              <bdi>{thing}</bdi>
            </Anchor>
          ) : (
            <bdi>{thing}</bdi>
          )}
          {after}.{' '}
          {line.count > 1 && thing && (
            <Anchor
              component="button"
              inherit
              underline="always"
              aria-expanded={open}
              onClick={() => setOpen(!open)}
            >
              {open ? 'Hide them' : 'Show them'}
            </Anchor>
          )}
        </Text>
        <Text component="time" dateTime={new Date(line.at).toISOString()} size="xs" c="dimmed">
          {formatMoment(line.at)}
        </Text>
      </Group>
      {open && <Lines filter={{ line: String(line.id) }} present={present} />}
    </li>
  );
}

export function Lines({ filter, present }: { filter: Filter; present: Present }): ReactNode {
  const query = useActivity(filter);
  return (
    <Loaded query={query}>
      {(lines) => (
        <>
          {lines.length === 0 ? (
            <Text c="dimmed" ta="center" py="xl">
              {filter.person || filter.faqId
                ? 'Nothing is on record for this choice.'
                : 'Nothing yet. What you add, edit or publish shows here.'}
            </Text>
          ) : (
            <ul className={classes.list}>
              {lines.map((line) => (
                <Line key={line.id} line={line} present={present} />
              ))}
            </ul>
          )}
          <Problem error={query.error} />
          {query.hasNextPage && (
            <Button
              variant="default"
              size="xs"
              my="xs"
              loading={query.isFetchingNextPage}
              onClick={() => query.fetchNextPage()}
            >
              Show earlier
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
