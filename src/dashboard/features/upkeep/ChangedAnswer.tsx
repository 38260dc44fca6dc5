import { Paper, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { StaleAnswer } from '../../../contract/upkeep.ts';
import { Wordings } from './Wordings.tsx';

interface Props extends Pick<StaleAnswer, 'faq' | 'reasons'> {
  children: ReactNode;
}

/** An FAQ's question and what its card has changed, above the means to decide on it. */
export function ChangedAnswer({ faq, reasons, children }: Props): ReactNode {
  return (
    <Paper component="article" aria-label={faq.question} withBorder p="md">
      <Stack gap="sm">
        <Title order={4} fz="md" dir="auto">
          {faq.question}
        </Title>
        <Wordings reasons={reasons} />
        {children}
      </Stack>
    </Paper>
  );
}
