import { Button, Group, Stack, Text } from '@mantine/core';
import { IconChevronDown, IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { OpenQuestions } from '../../../contract/open-questions.ts';
import { useAction } from '../../lib/action.ts';
import { passQuestion, REASONS } from './QuestionRow.tsx';

/** The questions that the owner passed over earlier. */
export function SetAside({ passed }: Pick<OpenQuestions, 'passed'>): ReactNode {
  const [open, setOpen] = useState(false);
  const askAgain = useAction((topic: string) => passQuestion(topic, null), { refresh: ['open-questions'] });
  if (passed.length === 0) return null;
  const Chevron = open ? IconChevronDown : IconChevronRight;
  return (
    <div>
      <Button
        variant="subtle"
        color="gray"
        size="compact-sm"
        leftSection={<Chevron size={16} />}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        Set aside ({passed.length})
      </Button>
      {open && (
        <Stack component="ul" aria-label="Set aside" gap="xs" p={0} mb={0} mt="xs">
          {passed.map(({ topic, question, reason }) => (
            <Group key={topic} component="li" justify="space-between" wrap="nowrap">
              <Text size="sm">
                <bdi>{question}</bdi>{' '}
                <Text span inherit c="dimmed">
                  · {REASONS[reason]}
                </Text>
              </Text>
              <Button
                variant="default"
                size="xs"
                flex="none"
                loading={askAgain.isPending && askAgain.variables === topic}
                onClick={() => askAgain.mutate(topic)}
              >
                Ask again
              </Button>
            </Group>
          ))}
        </Stack>
      )}
    </div>
  );
}
