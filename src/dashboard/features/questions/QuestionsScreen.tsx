import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Screen } from '../../ui/Screen.tsx';
import { OpenQuestionsPanel } from './OpenQuestionsPanel.tsx';

export function QuestionsScreen(): ReactNode {
  const actions = (
    <Button component={Link} to="/faq" variant="default">
      See my FAQs
    </Button>
  );
  return (
    <Screen title="Common questions" description="Build your page one line at a time." actions={actions}>
      <OpenQuestionsPanel />
    </Screen>
  );
}
