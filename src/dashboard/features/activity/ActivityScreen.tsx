import { Group, Paper, Select } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { LIMITS } from '../../../contract/limits.ts';
import { Screen } from '../../ui/Screen.tsx';
import { useFaqs } from '../faqs/queries.ts';
import { Lines } from './Lines.tsx';
import { useActors } from './queries.ts';

/** Other screens link here with `?faq=ID` or `?person=EMAIL`. */
export function ActivityScreen(): ReactNode {
  const [params, setParams] = useSearchParams();
  const [person, faqId] = [params.get('person'), params.get('faq')];
  const people = useActors().data?.people ?? [];
  const faqs = useFaqs().data;
  const choices = useMemo(
    () => (faqs ?? []).map(({ id, question }) => ({ value: String(id), label: question })),
    [faqs],
  );
  const present = useMemo(() => new Set(choices.map(({ value }) => value)), [choices]);
  const gone = faqs && faqId && !present.has(faqId) ? [{ value: faqId, label: 'A deleted FAQ' }] : [];

  function choose(name: string, value: string | null): void {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }

  return (
    <Screen
      title="Activity"
      description={`Who did what in the last ${LIMITS.eventDays} days, the newest first.`}
    >
      <Group gap="xs">
        {(people.length > 1 || person) && (
          <Select
            aria-label="Person"
            placeholder="Everyone"
            flex="1 1 14rem"
            clearable
            data={[...new Set([...people, ...(person ? [person] : [])])]}
            value={person}
            onChange={(value) => choose('person', value)}
          />
        )}
        <Select
          aria-label="FAQ"
          placeholder="Search for one FAQ"
          nothingFoundMessage="No FAQ has these words."
          flex="2 1 18rem"
          searchable
          clearable
          limit={50}
          data={[...gone, ...choices]}
          value={faqId}
          onChange={(value) => choose('faq', value)}
        />
      </Group>
      <Paper withBorder px={{ base: 'md', sm: 'lg' }} py={6}>
        <Lines filter={{ person, faqId }} present={present} />
      </Paper>
    </Screen>
  );
}
