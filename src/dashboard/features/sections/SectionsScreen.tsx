import { Anchor, Button, Text } from '@mantine/core';
import { IconFolders, IconPlus, IconWand } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, Navigate } from 'react-router';
import type { Faq } from '../../../contract/faqs.ts';
import type { Section } from '../../../contract/sections.ts';
import { isVisible } from '../../../contract/visibility.ts';
import { plural } from '../../lib/format.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useFaqs } from '../faqs/queries.ts';
import { SectionModal } from '../faqs/SectionModal.tsx';
import { sectionsQuery } from '../faqs/sections.ts';
import { DeleteSection } from './DeleteSection.tsx';
import type { Holdings, SectionCommand } from './SectionRow.tsx';
import { SectionTree } from './SectionTree.tsx';
import { SuggestModal } from './SuggestModal.tsx';

function countHoldings(sections: Section[], faqs: Faq[]): (id: string) => Holdings {
  const parents = new Map<string | null, string | null>(sections.map(({ id, parentId }) => [id, parentId]));
  const counts = new Map<string | null | undefined, Holdings>();
  const holdingsOf = (id: string | null | undefined): Holdings => counts.get(id) ?? { all: 0, visible: 0 };
  for (const faq of faqs) {
    for (const id of [faq.sectionId, parents.get(faq.sectionId)]) {
      const { all, visible } = holdingsOf(id);
      counts.set(id, { all: all + 1, visible: visible + Number(isVisible(faq)) });
    }
  }
  return holdingsOf;
}

export function SectionsScreen(): ReactNode {
  const sections = useQuery(sectionsQuery);
  const faqs = useFaqs();
  const [open, setOpen] = useState<{ dialog: SectionCommand | 'suggest'; section?: Section }>();
  const close = (): void => setOpen(undefined);
  if (!useMayPublish()) return <Navigate to="/faq" replace />;

  const unsorted = faqs.data?.filter(({ sectionId }) => sectionId === null).length ?? 0;
  const hasSections = Boolean(sections.data?.length);
  const suggestFirst = !hasSections && unsorted > 0;
  const buttons = (
    <>
      {unsorted > 0 && (
        <Button
          variant={suggestFirst ? 'filled' : 'default'}
          leftSection={<IconWand size={16} />}
          onClick={() => setOpen({ dialog: 'suggest' })}
        >
          Suggest sections
        </Button>
      )}
      <Button
        variant={suggestFirst ? 'default' : 'filled'}
        leftSection={<IconPlus size={16} />}
        onClick={() => setOpen({ dialog: 'add' })}
      >
        Add section
      </Button>
    </>
  );

  function content(sections: Section[], faqs: Faq[]): ReactNode {
    if (sections.length === 0) {
      return (
        <Empty
          icon={IconFolders}
          title="Give a long list its topics"
          text="Each section gets a page of its own, and each FAQ goes into one. Your keywords stay as they are. A short list needs no sections."
        >
          {buttons}
        </Empty>
      );
    }
    return (
      <>
        <SectionTree
          sections={sections}
          holdingsOf={countHoldings(sections, faqs)}
          onCommand={(dialog, section) => setOpen({ dialog, section })}
        />
        <Text size="sm" c="dimmed">
          Drag a section by its handle, or use the arrow keys on it. To the right puts it inside the one
          above.
          {unsorted > 0 && (
            <>
              {' '}
              <Anchor component={Link} to="/faq?section=none" inherit underline="always">
                {plural(unsorted, 'FAQ has', 'FAQs have')} no section.
              </Anchor>
            </>
          )}
        </Text>
      </>
    );
  }

  return (
    <Screen
      title="Sections"
      description="The topics that visitors browse, in this order."
      actions={hasSections && buttons}
    >
      <Loaded query={sections}>
        {(sections) => <Loaded query={faqs}>{(faqs) => content(sections, faqs)}</Loaded>}
      </Loaded>
      {open?.dialog === 'add' && <SectionModal inside={open.section?.id} onClose={close} />}
      {open?.dialog === 'edit' && <SectionModal section={open.section} onClose={close} />}
      {open?.dialog === 'delete' && open.section && (
        <DeleteSection section={open.section} faqs={faqs.data ?? []} onClose={close} />
      )}
      {open?.dialog === 'suggest' && <SuggestModal faqs={faqs.data ?? []} onClose={close} />}
    </Screen>
  );
}
