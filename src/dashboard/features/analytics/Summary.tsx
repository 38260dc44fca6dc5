import { Paper, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconArrowDownRight, IconArrowUpRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Activity, Overview, Totals } from '../../../contract/analytics.ts';
import { formatCount } from '../../../contract/limits.ts';
import classes from './analytics.module.css';
import { Chart } from './Chart.tsx';

const COUNTS: Record<keyof Activity, string> = {
  visitors: 'Total Unique Visitors',
  views: 'Total Views',
  faqClicks: 'Answers Opened',
  searches: 'Searches',
};

/** Each gives a part and its whole. */
const SHARES: Record<string, (totals: Totals) => [number, number]> = {
  'Found Helpful': ({ helpful, unhelpful }) => [helpful, helpful + unhelpful],
  'Chats Answered': ({ chats }) => [chats.answered, chats.asked],
};

export function percent([part, whole]: [number, number]): number | undefined {
  return whole === 0 ? undefined : Math.round((100 * part) / whole);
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
  const [drawn, setDrawn] = useState<keyof Activity>('visitors');
  return (
    <Paper component="section" aria-label="Totals" withBorder className={classes.summary}>
      <div className={classes.tiles}>
        {(Object.keys(COUNTS) as (keyof Activity)[]).map((figure) => (
          <UnstyledButton
            key={figure}
            className={classes.tile}
            aria-pressed={figure === drawn}
            onClick={() => setDrawn(figure)}
          >
            <span className={classes.label}>{COUNTS[figure]}</span>
            <span className={classes.figure}>
              <span>{formatCount(totals[figure])}</span>
              <Change by={percent([totals[figure] - before[figure], before[figure]])} unit="%" />
            </span>
          </UnstyledButton>
        ))}
        {Object.entries(SHARES).map(([label, share]) => {
          const [now, then] = [percent(share(totals)), percent(share(before))];
          const [part, whole] = share(totals).map(formatCount);
          return (
            <div key={label} className={classes.tile} title={`${part} of ${whole}`}>
              <span className={classes.label}>{label}</span>
              <span className={classes.figure}>
                <span>{now === undefined ? '–' : `${now}%`}</span>
                <Change by={now === undefined || then === undefined ? undefined : now - then} unit=" pt" />
              </span>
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
