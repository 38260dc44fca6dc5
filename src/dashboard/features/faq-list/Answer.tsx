import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { CheckedAnswer } from '../upkeep/CheckedAnswer.tsx';

export function Answer({ faq }: { faq: Faq }): ReactNode {
  if (faq.answer !== null) return <CheckedAnswer faq={faq} />;
  return (
    <Text size="sm" c="dimmed">
      This question has no answer yet, so visitors don't see it.
    </Text>
  );
}

export function Keywords({ tags }: { tags: string[] }): ReactNode {
  if (tags.length === 0) return null;
  return (
    <Group gap={6}>
      {tags.map((tag) => (
        <Badge key={tag} color="gray" radius="xl" fw={500} dir="auto">
          {tag}
        </Badge>
      ))}
    </Group>
  );
}
