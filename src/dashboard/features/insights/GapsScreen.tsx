import { NativeSelect, SegmentedControl } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { GapState } from '../../../contract/insights.ts';
import { languageName } from '../../../contract/languages.ts';
import { formatCount } from '../../../contract/limits.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { useSettings } from '../settings/queries.ts';
import { GapRows, STATES } from './GapRows.tsx';
import { HelpfulWordings } from './HelpfulWordings.tsx';
import { useGaps } from './queries.ts';

export function GapsScreen(): ReactNode {
  const [state, setState] = useState<GapState>('open');
  const [language, setLanguage] = useState('');
  const list = useGaps(state, language);
  const totals = useGaps('open', language).data?.totals;
  const asked = useGaps('open').data?.languages ?? [];
  const hasLanguages = Boolean(useSettings().data?.languages.length);
  const choices = (Object.keys(STATES) as GapState[]).map((value) => ({
    value,
    label: totals ? `${STATES[value].name} (${formatCount(totals[value])})` : STATES[value].name,
  }));
  return (
    <Screen
      title="Gaps"
      description="What visitors asked and got no good answer to, the most asked first."
      actions={
        <>
          {hasLanguages && (
            <NativeSelect
              aria-label="Language"
              data={[
                { value: '', label: 'All languages' },
                ...asked.map((value) => ({ value, label: languageName(value) })),
              ]}
              value={language}
              onChange={({ target }) => setLanguage(target.value)}
            />
          )}
          <SegmentedControl aria-label="Show" data={choices} value={state} onChange={setState} />
        </>
      }
    >
      <Loaded query={list} failure="Failed to load data">
        {(list) => <GapRows key={state + language} list={list} state={state} />}
      </Loaded>
      <ForPublishers>{state === 'open' && <HelpfulWordings />}</ForPublishers>
    </Screen>
  );
}
