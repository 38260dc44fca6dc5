import { Button } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Empty } from '../ui/Empty.tsx';
import { Screen } from '../ui/Screen.tsx';

export function NotForWriters(): ReactNode {
  return (
    <Screen title="Not for writers">
      <Empty
        icon={IconLock}
        title="This screen changes what visitors see"
        text="As a writer you add drafts and propose changes. The owner or a colleague does the rest."
      >
        <Button component={Link} to="/faq">
          Go to My FAQs
        </Button>
      </Empty>
    </Screen>
  );
}
