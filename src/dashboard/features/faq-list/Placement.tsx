import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { sectionLabel, useSections } from '../faqs/sections.ts';
import { describeTimes, useTimeZone } from '../faqs/times.ts';

function Times({ faq }: { faq: Faq }): ReactNode {
  const timeZone = useTimeZone();
  const times = timeZone && describeTimes(faq, timeZone);
  return (
    times && (
      <Text component="span" size="xs" c="dimmed">
        {times}
      </Text>
    )
  );
}

/** Beside a question in the list: where and when visitors get it. */
export function Placement({ faq }: { faq: Faq }): ReactNode {
  const section = sectionLabel(useSections(), faq.sectionId);
  const { status, timing, pinned, publishAt, expiresAt } = faq;
  return (
    <>
      {pinned && <Badge component="span">Pinned</Badge>}
      {status === 'published' && timing !== 'current' && (
        <Badge component="span" color={timing === 'ended' ? 'gray' : 'blue'}>
          {timing === 'ended' ? 'Ended' : 'Scheduled'}
        </Badge>
      )}
      {(publishAt || expiresAt) && <Times faq={faq} />}
      {section && (
        <Text component="bdi" size="xs" c="dimmed" ml={{ sm: 'auto' }}>
          {section}
        </Text>
      )}
    </>
  );
}
