import { Accordion, Alert, Button, Checkbox, Radio, Stack, TextInput } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { AccessState } from '../../../../contract/access.ts';
import { MIN_PASSWORD_CHARS } from '../../../../contract/limits.ts';
import type { SiteSettings } from '../../../../contract/settings.ts';
import { useAction } from '../../../lib/action.ts';
import { api } from '../../../lib/api.ts';
import { toast } from '../../../lib/toast.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Problem } from '../../../ui/Problem.tsx';
import { saveSettings } from '../queries.ts';
import { SignedLinks } from './SignedLinks.tsx';

type Access = SiteSettings['access'];

const FORM = 'access-form';

export function AccessDialog({ saved, onClose }: { saved: Access; onClose(): void }): ReactNode {
  const keys = useQuery({ queryKey: ['access'], queryFn: () => api.get<AccessState>('/api/access/keys') });
  const [access, setAccess] = useState<Access>('private');
  const [password, setPassword] = useState('');
  const [chosenLinksOnly, setLinksOnly] = useState<boolean>();
  const linksOnly = chosenLinksOnly ?? (saved === 'private' && keys.data?.hasPassword === false);
  const isPrivate = access === 'private';

  const save = useAction(
    () =>
      saveSettings({
        access,
        ...(isPrivate && { accessPassword: linksOnly ? null : password || undefined }),
      }),
    {
      refresh: ['access'],
      inlineError: true,
      onSuccess() {
        toast(`Your site is ${access}.`);
        // Someone who has just chosen links needs the secret next.
        if (!(isPrivate && linksOnly && saved === 'public')) onClose();
      },
    },
  );

  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Close
      </Button>
      <Button type="submit" form={FORM} loading={save.isPending} disabled={!keys.data}>
        Save
      </Button>
    </>
  );

  return (
    <Dialog title="Who can see your site" size={680} onClose={onClose} actions={actions}>
      <Loaded query={keys} failure="Failed to load who can see your site.">
        {({ hasPassword, linkSecret }) => (
          <Stack>
            <form
              id={FORM}
              onSubmit={(event) => {
                event.preventDefault();
                save.mutate();
              }}
            >
              <Stack>
                <Radio.Group
                  aria-label="Who can see your site"
                  value={access}
                  onChange={(value) => setAccess(value as Access)}
                >
                  <Stack gap="sm">
                    <Radio value="public" label="Everyone" description="Search engines can list it too." />
                    <Radio
                      value="private"
                      label="Only people you let in"
                      description="Pages, pictures, search and chat are closed to all others. You and your colleagues see it while signed in."
                    />
                  </Stack>
                </Radio.Group>
                {saved === 'private' && !isPrivate && (
                  <Alert color="yellow" icon={<IconAlertTriangle />}>
                    Once you save, anyone can read every published answer.
                  </Alert>
                )}
                {isPrivate && !linksOnly && (
                  <TextInput
                    type="password"
                    label={hasPassword ? 'New password' : 'Password'}
                    description={
                      hasPassword
                        ? 'Leave it empty to keep the present one. After a change, everyone must enter the new one.'
                        : `Visitors share it, so don't use your own. At least ${MIN_PASSWORD_CHARS} characters.`
                    }
                    required={!hasPassword}
                    withAsterisk={false}
                    autoComplete="new-password"
                    value={password}
                    onChange={({ target }) => setPassword(target.value)}
                  />
                )}
                {isPrivate && (
                  <Checkbox
                    label="No password: visitors come only through my own application"
                    checked={linksOnly}
                    onChange={({ target }) => setLinksOnly(target.checked)}
                  />
                )}
                <Problem error={save.error} />
              </Stack>
            </form>
            {isPrivate && saved === 'private' && linkSecret && (
              <Accordion variant="contained" defaultValue={linksOnly ? 'links' : null}>
                <Accordion.Item value="links">
                  <Accordion.Control>Links from your own application</Accordion.Control>
                  <Accordion.Panel>
                    <SignedLinks secret={linkSecret} />
                  </Accordion.Panel>
                </Accordion.Item>
              </Accordion>
            )}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
