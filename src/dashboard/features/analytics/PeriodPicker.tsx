import { Button, Menu, SimpleGrid, TextInput } from '@mantine/core';
import { IconCalendar, IconChevronDown } from '@tabler/icons-react';
import { type ReactNode, useId, useState } from 'react';
import { useSearchParams } from 'react-router';
import { ALL_TIME, type Period } from '../../../contract/days.ts';
import { Dialog } from '../../ui/Dialog.tsx';

const PRESETS: Record<string, string> = {
  'days=1': 'Today',
  'days=7': 'Last 7 days',
  'days=30': 'Last 30 days',
  'days=90': 'Last 90 days',
  'days=365': 'Last 365 days',
};

/** The chosen period as a query string. It lives in the address, so it survives a reload and can be shared. */
export function usePeriodQuery(): [string, (query: string) => void] {
  const [params, setParams] = useSearchParams();
  const chosen = new URLSearchParams([...params].filter(([name]) => ['days', 'from', 'to'].includes(name)));
  return [chosen.toString() || 'days=30', (query) => setParams(query, { replace: true })];
}

interface RangeProps {
  initial: Period | undefined;
  onChoose(query: string): void;
  onClose(): void;
}

function RangeDialog({ initial, onChoose, onClose }: RangeProps): ReactNode {
  const formId = useId();
  const [from, setFrom] = useState(initial?.from ?? '');
  const [to, setTo] = useState(initial?.to ?? '');
  const field = { type: 'date', required: true, withAsterisk: false, max: ALL_TIME.to };
  const apply = (
    <Button type="submit" form={formId}>
      Apply
    </Button>
  );
  return (
    <Dialog title="Custom range" size="sm" onClose={onClose} actions={apply}>
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          const [first, last] = [from, to].sort();
          onChoose(`from=${first}&to=${last}`);
          onClose();
        }}
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput
            {...field}
            label="From"
            value={from}
            onChange={({ target }) => setFrom(target.value)}
            data-autofocus
          />
          <TextInput {...field} label="To" value={to} onChange={({ target }) => setTo(target.value)} />
        </SimpleGrid>
      </form>
    </Dialog>
  );
}

export function PeriodPicker({ shown }: { shown: Period | undefined }): ReactNode {
  const [query, setQuery] = usePeriodQuery();
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Menu position="bottom-start" width={180} withinPortal={false} withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button
            variant="default"
            leftSection={<IconCalendar size={16} />}
            rightSection={<IconChevronDown size={14} />}
          >
            {PRESETS[query] ?? 'Custom range'}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {Object.entries(PRESETS).map(([preset, name]) => (
            <Menu.Item key={preset} fw={preset === query ? 600 : undefined} onClick={() => setQuery(preset)}>
              {name}
            </Menu.Item>
          ))}
          <Menu.Divider />
          <Menu.Item onClick={() => setChoosing(true)}>Custom range...</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {choosing && <RangeDialog initial={shown} onChoose={setQuery} onClose={() => setChoosing(false)} />}
    </>
  );
}
