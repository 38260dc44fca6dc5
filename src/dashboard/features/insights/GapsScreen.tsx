import { SegmentedControl } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { GapState } from '../../../contract/insights.ts';
import { formatCount } from '../../../contract/limits.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { GapRows, STATES } from './GapRows.tsx';
import { useGaps } from './queries.ts';

export function GapsScreen(): ReactNode {
  const [state, setState] = useState<GapState>('open');
  const list = useGaps(state);
  const totals = useGaps('open').data?.totals;
  const choices = (Object.keys(STATES) as GapState[]).map((value) => ({
    value,
    label: totals ? `${STATES[value].name} (${formatCount(totals[value])})` : STATES[value].name,
  }));
  return (
    <Screen
      title="Gaps"
      description="What visitors asked and got no good answer to, the most asked first."
      actions={<SegmentedControl aria-label="Show" data={choices} value={state} onChange={setState} />}
    >
      <Loaded query={list} failure="Failed to load data">
        {(list) => <GapRows key={state} list={list} state={state} />}
      </Loaded>
    </Screen>
  );
}
