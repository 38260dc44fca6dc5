import { Button, Group, NativeSelect, SegmentedControl } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Faq } from '../../../contract/faqs.ts';
import { formatCount } from '../../../contract/limits.ts';
import { Empty } from '../../ui/Empty.tsx';
import { SearchBox } from '../../ui/SearchBox.tsx';
import { useFaqCommands } from './commands.tsx';
import { DraftsBar, NoDraftsLeft } from './DraftsBar.tsx';
import { FaqList } from './FaqList.tsx';
import { filterFaqs, STATUSES, toStatus } from './filter.ts';
import { KeywordPills } from './KeywordPills.tsx';
import { NoProposalsLeft, Proposals } from './Proposals.tsx';
import { useDecisions } from './review/decisions.ts';
import { Review } from './review/Review.tsx';
import { SectionFilter, useInChosenSection } from './SectionFilter.tsx';

interface Props {
  faqs: Faq[];
  /** False while the list is one remembered from an earlier visit. */
  fresh: boolean;
}

/** Finds FAQs by status, section, keyword and text. Other screens link here with `?status=`, `?section=`, `?open=ID` or `?edit=ID`. */
export function FaqBrowser({ faqs, fresh }: Props): ReactNode {
  const { edit } = useFaqCommands();
  const [params, setParams] = useSearchParams();
  const status = toStatus(params.get('status'));
  const [picked, setKeyword] = useState<string>();
  const decisions = useDecisions(useMemo(() => faqs.filter(STATUSES.draft.holds), [faqs]));
  const { drafts } = decisions;
  const reviewing = status === 'draft';
  const ofStatus = useMemo(
    () => (status === 'draft' ? drafts : faqs.filter(STATUSES[status].holds)),
    [faqs, drafts, status],
  );
  const listed = useInChosenSection(ofStatus);
  const keyword = listed.some((faq) => picked && faq.tags.includes(picked)) ? picked : undefined;
  const [query, setQuery] = useState('');
  const settledQuery = useDeferredValue(query);
  const found = useMemo(() => filterFaqs(listed, keyword, settledQuery), [listed, keyword, settledQuery]);

  const toEdit = fresh ? faqs.find((faq) => String(faq.id) === params.get('edit')) : undefined;
  useEffect(() => {
    if (!toEdit) return;
    edit(toEdit);
    setParams({ open: String(toEdit.id) }, { replace: true });
  }, [toEdit, edit, setParams]);

  function setStatus(name: string): void {
    const section = params.get('section');
    setParams({ ...(name !== 'all' && { status: name }), ...(section && { section }) }, { replace: true });
  }

  function clearFilters(): void {
    setQuery('');
    setKeyword(undefined);
    setParams({}, { replace: true });
  }

  const choices = Object.entries(STATUSES).flatMap(([value, { label, holds }]) => {
    const count = value === 'draft' ? drafts.length : faqs.filter(holds).length;
    return count > 0 || value === status ? { value, label: `${label} (${formatCount(count)})` } : [];
  });

  const sideBySide = choices.length <= 6;
  const finder = (
    <>
      {drafts.length > 0 && status !== 'proposed' && (
        <DraftsBar
          drafts={drafts}
          onPublishAll={decisions.forget}
          onReview={reviewing ? undefined : () => setStatus('draft')}
        />
      )}
      <Group gap="xs">
        <SearchBox label="Search FAQs" flex="1 1 9rem" value={query} onChange={setQuery} />
        {sideBySide && (
          <SegmentedControl
            aria-label="Status"
            visibleFrom="sm"
            data={choices}
            value={status}
            onChange={setStatus}
          />
        )}
        <NativeSelect
          aria-label="Status"
          hiddenFrom={sideBySide ? 'sm' : undefined}
          maw={150}
          data={choices}
          value={status}
          onChange={({ target }) => setStatus(target.value)}
        />
      </Group>
      {(!reviewing || params.has('section')) && <SectionFilter total={faqs.length} />}
      <KeywordPills faqs={listed} chosen={keyword} notOnPhone={reviewing && !keyword} onChoose={setKeyword} />
      {found.length === 0 && (
        <Empty icon={IconSearch} title="No FAQ matches" text="Try other words, or look at all FAQs.">
          <Button variant="default" onClick={clearFilters}>
            Clear filters
          </Button>
        </Empty>
      )}
    </>
  );
  if (status === 'proposed') {
    if (ofStatus.length === 0) return <NoProposalsLeft onShowAll={clearFilters} />;
    return (
      <>
        {finder}
        <Proposals faqs={found} />
      </>
    );
  }
  return (
    <>
      {reviewing && drafts.length === 0 ? <NoDraftsLeft onShowAll={clearFilters} /> : finder}
      {reviewing ? (
        <Review drafts={found} decisions={decisions} />
      ) : (
        found.length > 0 && <FaqList faqs={found} linkedId={Number(params.get('open'))} />
      )}
    </>
  );
}
