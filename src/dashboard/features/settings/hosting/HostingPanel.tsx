import { Box, Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { may } from '../../../../contract/roles.ts';
import type { SiteSettings } from '../../../../contract/settings.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { useSession } from '../../accounts/session.ts';
import { AccessDialog } from './AccessDialog.tsx';
import { DomainDialog } from './DomainDialog.tsx';
import { useSiteAddress } from './site-address.ts';

function Line({ label, value, children }: { label: string; value: string; children: ReactNode }): ReactNode {
  return (
    <Group justify="space-between" gap="xs">
      <Box flex="1 1 14rem" miw={0}>
        <Text size="sm" fw={500}>
          {label}
        </Text>
        <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {value}
        </Text>
      </Box>
      {children}
    </Group>
  );
}

/** Its dialogs save by themselves, apart from the form around it. */
export function HostingPanel({ saved: { domain, access } }: { saved: SiteSettings }): ReactNode {
  const manages = may(useSession().role, 'manage');
  const [open, setOpen] = useState<'domain' | 'access'>();
  const close = (): void => setOpen(undefined);
  const opener = (dialog: typeof open, label: string): ReactNode =>
    manages && (
      <Button variant="default" size="xs" onClick={() => setOpen(dialog)}>
        {label}
      </Button>
    );
  return (
    <Panel title="Address and access" description={!manages && "Only the site's owner can change these."}>
      <Stack>
        <Line label="Address" value={useSiteAddress()}>
          {opener('domain', domain ? 'Check or remove' : 'Use your own domain')}
        </Line>
        <Line label="Who can see it" value={access === 'private' ? 'Only people you let in' : 'Everyone'}>
          {opener('access', access === 'private' ? 'Change access' : 'Make it private')}
        </Line>
      </Stack>
      {open === 'domain' && <DomainDialog onClose={close} />}
      {open === 'access' && <AccessDialog saved={access} onClose={close} />}
    </Panel>
  );
}
