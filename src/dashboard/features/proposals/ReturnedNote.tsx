import { Alert, Text } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Proposal } from '../../../contract/faqs.ts';
import classes from './proposals.module.css';

export function ReturnedNote({ returned }: Pick<Proposal, 'returned'>): ReactNode {
  if (!returned) return null;
  return (
    <Alert color="yellow" role="note" icon={<IconArrowBackUp />} style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm" fw={600}>
        Sent back by {returned.by ?? 'Askwell'}
      </Text>
      <Text size="sm" className={classes.text} dir="auto">
        {returned.note}
      </Text>
    </Alert>
  );
}
