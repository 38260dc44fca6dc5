import { Accordion, Checkbox, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { MomentField } from './MomentField.tsx';
import { SectionField } from './SectionField.tsx';
import { SlugField } from './SlugField.tsx';
import { sectionLabel, useSections } from './sections.ts';
import { describeTimes, useTimeZone } from './times.ts';

export type Options = Pick<Faq, 'slug' | 'sectionId' | 'publishAt' | 'expiresAt' | 'pinned'>;

export function toOptions(faq: Partial<Faq>): Options {
  const { slug = '', sectionId = null, publishAt = null, expiresAt = null, pinned = false } = faq;
  return { slug, sectionId, publishAt, expiresAt, pinned };
}

interface Props {
  value: Options & Pick<Faq, 'status'>;
  /** The FAQ's link, once it is saved. */
  url: string | undefined;
  onChange(change: Partial<Options>): void;
}

function Times({ value, timeZone, onChange }: Omit<Props, 'url'> & { timeZone: string }): ReactNode {
  const { publishAt, expiresAt, status } = value;
  return (
    <div>
      <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing="xs">
        <MomentField
          label="Publish at"
          description="Without a date, as soon as it is published."
          timeZone={timeZone}
          usualTime="00:00"
          value={publishAt}
          onChange={(publishAt) => onChange({ publishAt })}
        />
        <MomentField
          label="End at"
          description="Then it leaves your page, search and chatbot."
          timeZone={timeZone}
          usualTime="23:59"
          error={publishAt && expiresAt && expiresAt <= publishAt ? MESSAGES.endBeforeStart : undefined}
          value={expiresAt}
          onChange={(expiresAt) => onChange({ expiresAt })}
        />
      </SimpleGrid>
      <Text size="xs" c="dimmed">
        Times are in your page's time zone, {timeZone.replaceAll('_', ' ')}.
        {publishAt &&
          status === 'draft' &&
          ' A draft stays hidden whatever its dates: it has to be published too.'}
      </Text>
    </div>
  );
}

/** Where and when visitors get an FAQ. Folded away, it still says what is set. */
export function FaqOptions({ value, url, onChange }: Props): ReactNode {
  const sections = useSections();
  const timeZone = useTimeZone();
  const summary = [
    sectionLabel(sections, value.sectionId),
    timeZone && describeTimes(value, timeZone),
    value.pinned && 'Pinned',
  ].filter(Boolean);

  return (
    <Accordion variant="contained" radius="md" keepMounted={false}>
      <Accordion.Item value="options" bg="transparent">
        <Accordion.Control>
          <Text component="span" display="block" size="sm" fw={550}>
            More options
          </Text>
          <Text component="span" display="block" size="xs" c="dimmed">
            {summary.join(' · ') || `${sections.length > 0 ? 'Section, link' : 'Link'}, dates and pinning`}
          </Text>
        </Accordion.Control>
        <Accordion.Panel>
          <Stack>
            <SectionField value={value.sectionId} onChange={(sectionId) => onChange({ sectionId })} />
            <SlugField
              value={value.slug}
              madeFrom="question"
              url={url}
              onChange={(slug) => onChange({ slug })}
            />
            {timeZone && <Times value={value} timeZone={timeZone} onChange={onChange} />}
            <Checkbox
              label="Pin as a notice"
              description='Shown at the top of your page, as for "Closed until 3 January".'
              checked={value.pinned}
              onChange={({ target }) => onChange({ pinned: target.checked })}
            />
          </Stack>
        </Accordion.Panel>
      </Accordion.Item>
    </Accordion>
  );
}
