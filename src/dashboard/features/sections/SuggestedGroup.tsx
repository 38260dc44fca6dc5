import { Button, Checkbox, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { plural } from '../../lib/format.ts';
import classes from './sections.module.css';

const AT_ONCE = 50;
const GLIMPSED = 3;

/** A suggested section as the owner has edited it. */
export interface Plan {
  key: string;
  name: string;
  /** Set for a section that the site has already. */
  sectionId?: string;
  wanted: boolean;
}

interface Props {
  /** Without one, these are the FAQs that stay without a section. */
  plan?: Plan;
  faqs: Faq[];
  /** Where an FAQ can go instead. */
  choices: { value: string; label: string }[];
  onChange?(change: Partial<Plan>): void;
  onMove(faq: Faq, key: string): void;
}

export function SuggestedGroup({ plan, faqs, choices, onChange, onMove }: Props): ReactNode {
  const [shown, setShown] = useState(0);
  const name = plan?.name ?? 'Without a section';
  return (
    <Stack role="group" aria-label={name} className={classes.group} gap={6}>
      <Group gap="xs" wrap="nowrap">
        {plan && (
          <Checkbox
            radius="sm"
            aria-label="Use this section"
            checked={plan.wanted}
            onChange={({ target }) => onChange?.({ wanted: target.checked })}
          />
        )}
        {plan && !plan.sectionId ? (
          <TextInput
            aria-label="Name"
            flex={1}
            disabled={!plan.wanted}
            value={name}
            onChange={({ target }) => onChange?.({ name: target.value })}
          />
        ) : (
          <Text size="sm" fw={550} className={classes.words}>
            {plan ? `Add to "${name}"` : name}
          </Text>
        )}
        <Button
          variant="subtle"
          w={112}
          px="xs"
          flex="none"
          justify="flex-end"
          aria-expanded={shown > 0}
          rightSection={shown > 0 ? <IconChevronUp size={16} /> : <IconChevronDown size={16} />}
          onClick={() => setShown(shown > 0 ? 0 : AT_ONCE)}
        >
          {plural(faqs.length, 'FAQ')}
        </Button>
      </Group>
      {shown === 0 && (
        <Text size="xs" c="dimmed" lineClamp={2} dir="auto">
          {faqs
            .slice(0, GLIMPSED)
            .map(({ question }) => question)
            .join(' · ')}
        </Text>
      )}
      {faqs.slice(0, shown).map((faq) => (
        <Group key={faq.id} gap={6}>
          <Text size="sm" dir="auto" flex="1 1 16rem" className={classes.words}>
            {faq.question}
          </Text>
          <NativeSelect
            size="xs"
            w={170}
            aria-label={`Section of: ${faq.question}`}
            data={choices}
            value={plan?.wanted ? plan.key : ''}
            onChange={({ target }) => onMove(faq, target.value)}
          />
        </Group>
      ))}
      {shown > 0 && shown < faqs.length && (
        <Button variant="default" size="xs" onClick={() => setShown(shown + AT_ONCE)}>
          Show more
        </Button>
      )}
    </Stack>
  );
}
