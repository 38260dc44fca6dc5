import { Alert, Anchor } from '@mantine/core';
import { IconWorldExclamation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router';
import { plural } from '../../lib/format.ts';
import { useCardSources } from '../cards/sources.ts';

/** No answer is checked against a page that its card does not follow, so the owner has to hear of those too. */
export function PagesNotice(): ReactNode {
  const showsCards = useMatch('/knowledge');
  const { data: sources = [] } = useCardSources();
  const count = sources.filter(({ weekly, hasPending, error }) => weekly && (hasPending || error)).length;
  if (count === 0 || showsCards) return null;
  return (
    <Alert color="yellow" role="status" icon={<IconWorldExclamation size={22} />}>
      {plural(count, 'card')} may be behind your website: the page says something else, or could not be read.{' '}
      <Anchor component={Link} to="/knowledge" inherit c="inherit" underline="always">
        See your cards
      </Anchor>
    </Alert>
  );
}
