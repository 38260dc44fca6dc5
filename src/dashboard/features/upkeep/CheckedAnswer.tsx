import { Alert, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { useAction } from '../../lib/action.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { Marked } from './Marked.tsx';
import { StaleModal } from './StaleModal.tsx';
import { settle, textsOf } from './settle.ts';

const NAMED = 5;

function Doubt({
  label,
  texts,
  children,
}: {
  label: string;
  texts: string[];
  children: ReactNode;
}): ReactNode {
  if (texts.length === 0) return null;
  const named = texts.slice(0, NAMED).map((text) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`);
  return (
    <Paper bg="var(--mantine-color-yellow-light)" px="sm" py="xs" radius="md">
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 12rem" miw={0}>
          <b>{label}:</b> <bdi>{named.join(', ')}</bdi>
          {texts.length > NAMED && ` and ${texts.length - NAMED} more`}
        </Text>
        {children}
      </Group>
    </Paper>
  );
}

/** An answer with the facts in doubt highlighted, and the means to settle them. */
export function CheckedAnswer({ faq }: { faq: Faq }): ReactNode {
  const [reviewing, setReviewing] = useState(false);
  const mayPublish = useMayPublish();
  const unsupported = textsOf(faq, 'unsupported');
  const confirm = useAction(() => settle('unsupported', [{ faq }]), {
    refresh: ['faqs'],
    onSuccess: (undo) => toastWithUndo('Confirmed as correct.', undo),
  });

  return (
    <Stack gap="xs">
      <Marked html={faq.answer} texts={faq.flags.map((flag) => flag.text)} />
      {textsOf(faq, 'withheld').map((text) => (
        <Alert key={text} color="yellow" title="Not public where it came from">
          {text}
        </Alert>
      ))}
      <Doubt label="Not found in your cards" texts={unsupported}>
        {(mayPublish || faq.status === 'draft') && (
          <Button variant="default" size="xs" loading={confirm.isPending} onClick={() => confirm.mutate()}>
            {unsupported.length === 1 ? 'Confirm it is correct' : 'Confirm they are correct'}
          </Button>
        )}
      </Doubt>
      <Doubt label="May be out of date" texts={textsOf(faq, 'stale')}>
        {mayPublish && (
          <Button variant="default" size="xs" onClick={() => setReviewing(true)}>
            See what changed
          </Button>
        )}
      </Doubt>
      {reviewing && <StaleModal faqId={faq.id} onClose={() => setReviewing(false)} />}
    </Stack>
  );
}
