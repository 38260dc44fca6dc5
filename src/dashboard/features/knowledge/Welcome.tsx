import { Button, SimpleGrid } from '@mantine/core';
import { IconBooks, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Empty } from '../../ui/Empty.tsx';
import { ReadWebsite } from '../transfer/ReadWebsite.tsx';
import { UploadCards } from '../transfer/UploadCards.tsx';
import { LoadExampleButton } from './Example.tsx';

export function Welcome({ onAdd, onGenerate }: { onAdd(): void; onGenerate(): void }): ReactNode {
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
        <ReadWebsite variant="panel" onGenerate={onGenerate} />
        <UploadCards variant="panel" />
      </SimpleGrid>
    </>
  );
}
