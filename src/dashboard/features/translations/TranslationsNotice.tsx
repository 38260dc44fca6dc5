import { Box, Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plural } from '../../lib/format.ts';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useTranslationsDue } from './queries.ts';

/** What changes of FAQs have left to do for their translations. */
export function TranslationsNotice(): ReactNode {
  const mayPublish = useMayPublish();
  const { withheld = 0, proposed = 0 } = useTranslationsDue() ?? {};
  const waiting = mayPublish ? proposed : 0;
  if (withheld + waiting === 0) return null;
  return (
    <Paper p="md" bg="var(--mantine-primary-color-light)">
      <Group justify="space-between" gap="sm">
        <Box flex="1 1 14rem" role="status">
          {waiting > 0 && (
            <Text fw={600}>
              {plural(waiting, 'proposed translation waits', 'proposed translations wait')} for approval
            </Text>
          )}
          {withheld > 0 && (
            <>
              <Text fw={600}>{plural(withheld, 'translation was', 'translations were')} taken down</Text>
              <Text size="sm">What the original says has changed, so visitors get the original for now.</Text>
            </>
          )}
        </Box>
        <Button component={Link} to={`/translations?show=${waiting > 0 ? 'review' : 'outdated'}`}>
          See translations
        </Button>
      </Group>
    </Paper>
  );
}
