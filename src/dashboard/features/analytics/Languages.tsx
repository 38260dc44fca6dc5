import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Rankings } from '../../../contract/analytics.ts';
import { languageName } from '../../../contract/languages.ts';
import { Ranking } from './Ranking.tsx';

export function Languages({ languages }: Pick<Rankings, 'languages'>): ReactNode {
  if (languages.filter(({ offered }) => offered).length < 2) return null;
  return (
    <Ranking
      title="Languages"
      columns={['Language', 'Views', 'Asked', 'Missed', 'Prefer it']}
      rows={languages.map(({ language, offered, views, preferred, questions, unanswered }) => ({
        key: language,
        label: (
          <>
            {languageName(language)}{' '}
            {!offered && (
              <Text span size="xs" c="dimmed">
                not offered
              </Text>
            )}
          </>
        ),
        size: preferred,
        figures: [views, questions, unanswered, preferred],
      }))}
    />
  );
}
