import { Button, SimpleGrid } from '@mantine/core';
import { IconBooks, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Empty } from '../../ui/Empty.tsx';
import { LoadExampleButton } from './Example.tsx';

interface Props {
  onAdd(): void;
  /** The other ways to bring knowledge in. */
  children: ReactNode;
}

export function Welcome({ onAdd, children }: Props): ReactNode {
  return (
    <>
      <Empty
        icon={IconBooks}
        title="Welcome! Let's Get Started."
        text="Click Add Knowledge and paste what your customers ask about: prices, delivery, returns, opening hours. Or let Askwell read your website or files."
      >
        <Button leftSection={<IconPlus size={16} />} onClick={onAdd}>
          Add Knowledge
        </Button>
        <LoadExampleButton />
      </Empty>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
        {children}
      </SimpleGrid>
    </>
  );
}
