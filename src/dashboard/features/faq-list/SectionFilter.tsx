import { Button, Group, NativeSelect } from '@mantine/core';
import { IconFolders } from '@tabler/icons-react';
import { type ReactNode, useMemo } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Faq } from '../../../contract/faqs.ts';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { sectionChoices, useSections } from '../faqs/sections.ts';

/** With more FAQs than this, one list is hard to browse, and sections are offered unasked. */
const MANY_FAQS = 40;
const NO_SECTION = 'none';

/** What `?section=` names, if the site has it. */
function useChosen(): string {
  const chosen = useSearchParams()[0].get('section');
  const sections = useSections();
  return sections.some(({ id }) => chosen === id || chosen === NO_SECTION) ? (chosen ?? '') : '';
}

/** The FAQs of the chosen section and of those inside it. */
export function useInChosenSection(faqs: Faq[]): Faq[] {
  const chosen = useChosen();
  const sections = useSections();
  return useMemo(() => {
    if (!chosen) return faqs;
    const ids = new Set([chosen, ...sections.flatMap(({ id, parentId }) => (parentId === chosen ? id : []))]);
    return faqs.filter(({ sectionId }) => ids.has(sectionId ?? NO_SECTION));
  }, [faqs, sections, chosen]);
}

export function SectionFilter({ total }: { total: number }): ReactNode {
  const sections = useSections();
  const chosen = useChosen();
  const [params, setParams] = useSearchParams();
  if (sections.length === 0 && total <= MANY_FAQS) return null;

  function choose(section: string): void {
    const { section: _, ...others } = Object.fromEntries(params);
    setParams(section ? { ...others, section } : others, { replace: true });
  }

  return (
    <Group gap="xs" wrap="nowrap">
      {sections.length > 0 && (
        <NativeSelect
          aria-label="Section"
          flex="0 1 18rem"
          miw={0}
          data={[
            { value: '', label: 'All sections' },
            ...sectionChoices(sections),
            { value: NO_SECTION, label: 'Without a section' },
          ]}
          value={chosen}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      <ForPublishers>
        <Button
          component={Link}
          to="/sections"
          variant="subtle"
          px="xs"
          flex="none"
          leftSection={<IconFolders size={16} />}
        >
          {sections.length > 0 ? 'Edit sections' : 'Sort into sections'}
        </Button>
      </ForPublishers>
    </Group>
  );
}
