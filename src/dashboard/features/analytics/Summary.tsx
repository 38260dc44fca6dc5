import { Paper, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconArrowDownRight, IconArrowUpRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Figure, Overview, Totals } from '../../../contract/analytics.ts';
import { formatCount } from '../../../contract/limits.ts';
import classes from './analytics.module.css';
import { Chart } from './Chart.tsx';

type Drawn = Exclude<Figure, 'chatsAnswered' | 'chatsRejected'>;

const COUNTS: Record<Drawn, string> = {
  visitors: 'Total Unique Visitors',
  views: 'Total Views',
  faqClicks: 'Answers Opened',
  searches: 'Searches',
  chats: 'Chat Questions',
};

function countOf(totals: Totals, figure: Drawn): number {
  return figure === 'chats' ? totals.chats.asked : totals[figure];
}

/** Each gives a part and its whole. */
const SHARES: Record<string, (totals: Totals) => [number, number]> = {
  'Found Helpful': ({ helpful, unhelpful, chatVotes }) => [
    helpful + chatVotes.helpful,
    helpful + unhelpful + chatVotes.helpful + chatVotes.unhelpful,
  ],
  'Chats Answered': ({ chats, chatVotes }) => [Math.max(0, chats.answered - chatVotes.rejected), chats.asked],
};

export function percent([part, whole]: [number, number]): number | undefined {
  if (whole === 0) return undefined;
  const rounded = Math.round((100 * part) / whole);
  // 100% would say that all did, and 0% that none did.
  return part > 0 && part < whole ? Math.min(99, Math.max(1, rounded)) : rounded;
}

/** Shows nothing where the period before gives nothing to compare with. */
function Change({ by, unit }: { by: number | undefined; unit: string }): ReactNode {
  if (by === undefined) return null;
  const Arrow = by > 0 ? IconArrowUpRight : IconArrowDownRight;
  return (
    <span className={classes.change}>
      {by !== 0 && (
        <Arrow size={14} color={`var(--mantine-color-${by > 0 ? 'green' : 'red'}-5)`} aria-hidden />
      )}
      <VisuallyHidden>{by === 0 ? ' changed by ' : by < 0 ? ' down ' : ' up '}</VisuallyHidden>
      {formatCount(Math.abs(by))}
      {unit}
    </span>
  );
}

type Props = Pick<Overview, 'totals' | 'before' | 'timeline'> & { reachesToday: boolean };

/** The period's totals, and a chart of the one that is chosen. */
export function Summary({ totals, before, timeline, reachesToday }: Props): ReactNode {
  const [drawn, setDrawn] = useState<Drawn>('visitors');
  return (
    <Paper component="section" aria-label="Totals" withBorder className={classes.summary}>
      <div className={classes.tiles}>
        {(Object.keys(COUNTS) as Drawn[]).map((figure) => (
          <UnstyledButton
            key={figure}
            className={classes.tile}
            aria-pressed={figure === drawn}
            onClick={() => setDrawn(figure)}
          >
            <span className={classes.label}>{COUNTS[figure]}</span>
            <span className={classes.figure}>
              <span>{formatCount(countOf(totals, figure))}</span>
              <Change
                by={percent([countOf(totals, figure) - countOf(before, figure), countOf(before, figure)])}
                unit="%"
              />
            </span>
          </UnstyledButton>
        ))}
        {Object.entries(SHARES).map(([label, share]) => {
          const [now, then] = [percent(share(totals)), percent(share(before))];
          const [part, whole] = share(totals).map(formatCount);
          return (
            <div key={label} className={classes.tile}>
              <span className={classes.label}>{label}</span>
              <span className={classes.figure}>
                <span>{now === undefined ? '–' : `${now}%`}</span>
                <Change by={now === undefined || then === undefined ? undefined : now - then} unit=" pt" />
              </span>
              {now !== undefined && (
                <span className={classes.change}>
                  {part} of {whole}
                </span>
              )}
            </div>
          );
        })}
      </div>
      <Chart
        timeline={timeline}
        figure={drawn}
        label={COUNTS[drawn].replace('Total ', '')}
        unfinished={reachesToday}
      />
    </Paper>
  );
}
