import { SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Rankings } from '../../../contract/analytics.ts';
import { Ranking, type RankingRow } from './Ranking.tsx';
import { percent } from './Summary.tsx';

function faqLink({ id, question }: { id: number; question: string }): ReactNode {
  return <Link to={`/faq?open=${id}`}>{question}</Link>;
}

function toClickRow(faq: Rankings['faqs'][number]): RankingRow {
  return { key: faq.id, label: faqLink(faq), size: faq.clicks, figures: [faq.clicks] };
}

export function Tables({ faqs, suggestions, votes, categories, links, searches }: Rankings): ReactNode {
  return (
    <>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
        <Ranking title="Most Clicked FAQs" columns={['Question', 'Clicks']} rows={faqs.map(toClickRow)} />
        <Ranking
          title="Most Clicked Categories"
          columns={['Category', 'Clicks']}
          rows={categories.map(({ name, clicks }) => ({
            key: name,
            label: name,
            size: clicks,
            figures: [clicks],
          }))}
        />
        <Ranking
          title="Was This Helpful?"
          columns={['Question', 'Yes', 'No', 'Helpful']}
          rows={votes.map(({ helpful, unhelpful, ...faq }) => {
            const share = percent([helpful, helpful + unhelpful]) ?? 0;
            return {
              key: faq.id,
              label: faqLink(faq),
              size: share,
              figures: [helpful, unhelpful, `${share}%`],
            };
          })}
        />
        <Ranking
          title="Top Searches"
          columns={['Search', 'No result', 'Times']}
          rows={searches.map(({ query, searches, withoutResult }) => ({
            key: query,
            label: query,
            size: searches,
            figures: [withoutResult || '', searches],
          }))}
        />
      </SimpleGrid>
      {suggestions.length > 0 && (
        <Ranking
          title="Read in Your Contact Form"
          columns={['Suggested answer', 'Times']}
          rows={suggestions.map(toClickRow)}
        />
      )}
      <Ranking
        title="Most Clicked Inner Links"
        columns={['Link and question', 'Clicks']}
        rows={links.map(({ href, clicks, ...faq }) => ({
          key: `${faq.id} ${href}`,
          label: (
            <>
              <a href={href} target="_blank" rel="noreferrer">
                {href}
              </a>
              <Text size="xs" c="dimmed" lh="24px">
                {faqLink(faq)}
              </Text>
            </>
          ),
          size: clicks,
          figures: [clicks],
        }))}
      />
    </>
  );
}
