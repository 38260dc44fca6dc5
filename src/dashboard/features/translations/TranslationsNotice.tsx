import { Box, Button, Group, Paper, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { TranslationsDue } from '../../../contract/translations.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useSettings } from '../settings/queries.ts';

/** Tells whoever changes an FAQ what that did to its translations. */
export function TranslationsNotice(): ReactNode {
  const enabled = Boolean(useSettings().data?.languages.length);
  const mayPublish = useMayPublish();
  const { data } = useQuery({
    queryKey: ['faqs', 'translations-due'],
    queryFn: () => api.get<TranslationsDue>('/api/translations/due'),
    enabled,
  });
  const { withheld = 0, proposed = 0 } = data ?? {};
  const waiting = mayPublish ? proposed : 0;
  if (!enabled || withheld + waiting === 0) return null;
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
