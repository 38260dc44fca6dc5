import { Badge, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Timeline, Totals } from '../../../contract/analytics.ts';
import { addDays, dayIn } from '../../../contract/days.ts';
import { Ranking, type RankingRow } from './Ranking.tsx';
import { Summary } from './Summary.tsx';

const VISITORS = [
  61, 68, 66, 72, 64, 44, 47, 73, 78, 75, 84, 71, 52, 49, 82, 88, 97, 91, 80, 58, 61, 94, 103, 99, 112, 96,
  69, 74, 108, 117,
];

const OPENED = {
  'How long does delivery take?': 812,
  'How do I return an item?': 564,
  'Where is my order?': 431,
  'Which payment methods do you accept?': 276,
};

const MISSED = {
  'Do you sell gift cards?': 38,
  'Can I collect my order in person?': 21,
  'Is there a student discount?': 14,
  'Do you offer repairs?': 9,
};

const BEFORE: Totals = {
  visitors: 1702,
  views: 2561,
  faqClicks: 3140,
  searches: 742,
  helpful: 168,
  unhelpful: 32,
  chats: { asked: 300, answered: 231, unsure: 27, declined: 42 },
  chatVotes: { helpful: 0, unhelpful: 0, rejected: 0 },
};

function sampleTimeline(): Timeline {
  const today = dayIn('UTC', Date.now());
  const points = VISITORS.map((visitors, index) => ({
    day: addDays(today, index - VISITORS.length),
    visitors,
    views: Math.round(visitors * 1.3) + (index % 5),
    faqClicks: Math.round(visitors * 1.6) + (index % 4) * 4,
    searches: Math.round(visitors * 0.3) + (index % 3) * 3,
    chats: Math.round(visitors / 6),
    chatsAnswered: Math.round(visitors / 7),
    chatsRejected: 0,
  }));
  return { interval: 'day', points };
}

function toRows(counts: Record<string, number>): RankingRow[] {
  return Object.entries(counts).map(([label, size]) => ({ key: label, label, size, figures: [size] }));
}

/** The landing page's panel of made-up figures, marked as such. */
export function SampleAnalytics(): ReactNode {
  const timeline = sampleTimeline();
  const sum = (figure: 'views' | 'faqClicks' | 'searches' | 'chats' | 'chatsAnswered'): number =>
    timeline.points.reduce((total, point) => total + point[figure], 0);
  const totals: Totals = {
    visitors: 2014,
    views: sum('views'),
    faqClicks: sum('faqClicks'),
    searches: sum('searches'),
    helpful: 214,
    unhelpful: 26,
    chats: {
      asked: sum('chats'),
      answered: sum('chatsAnswered'),
      unsure: 0,
      declined: sum('chats') - sum('chatsAnswered'),
    },
    chatVotes: { helpful: 0, unhelpful: 0, rejected: 0 },
  };
  return (
    <Stack ta="start">
      <Badge color="gray" variant="default" size="lg" mx="auto">
        Sample data
      </Badge>
      <Summary totals={totals} before={BEFORE} timeline={timeline} reachesToday={false} />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Ranking title="Most Clicked FAQs" columns={['Question', 'Clicks']} rows={toRows(OPENED)} />
        <Ranking
          title="What to Write Next"
          columns={['Unanswered question', 'Visitors']}
          rows={toRows(MISSED)}
        />
      </SimpleGrid>
    </Stack>
  );
}
