import { Badge, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DnsRecord, DomainSetup } from '../../../../contract/domains.ts';
import { CopyField } from './CopyField.tsx';

const PURPOSES = { route: 'Leads visitors here', proof: 'Shows that the domain is yours' };

const STATES: Record<DnsRecord['state'], [label: string, color: string]> = {
  found: ['Found', 'green'],
  missing: ['Not found yet', 'gray'],
  different: ['Has another value', 'red'],
  unknown: ['Could not be checked', 'gray'],
};

export function Records({ setup: { records, addresses } }: { setup: DomainSetup }): ReactNode {
  return records.map(({ purpose, type, name, value, state }) => (
    <Paper key={purpose} component="section" aria-label={PURPOSES[purpose]} withBorder p="md">
      <Stack gap="xs">
        <Group justify="space-between" gap="xs">
          <Title order={3}>{PURPOSES[purpose]}</Title>
          <Badge variant="light" color={STATES[state][1]}>
            {STATES[state][0]}
          </Badge>
        </Group>
        <Group gap="xs" align="flex-start" style={{ columnGap: 24 }}>
          <CopyField label="Type" value={type} />
          <CopyField label="Name" value={name} />
          <CopyField label="Value" value={value} />
        </Group>
        {purpose === 'route' && state !== 'found' && addresses.length > 0 && (
          <Text size="sm" c="dimmed">
            If your provider allows no CNAME for this name, add an address record (A or AAAA) for{' '}
            {addresses.join(' and ')} instead.
          </Text>
        )}
      </Stack>
    </Paper>
  ));
}
