import { Button } from '@mantine/core';
import { type ReactNode, Suspense, useState } from 'react';
import type { SiteSettings } from '../../../../contract/settings.ts';
import { lazily } from '../../../lib/chunks.ts';
import { Panel } from '../../../ui/Panel.tsx';

// It brings the texts of all languages.
const OwnTextsDialog = lazily(async () => (await import('./OwnTextsDialog.tsx')).OwnTextsDialog);

/** Its dialog saves by itself, apart from the form around it. */
export function OwnTextsPanel({ saved }: { saved: SiteSettings }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Panel
        title="Buttons and messages"
        description="Put anything that Askwell says to visitors in your own words."
        actions={
          <Button variant="default" size="xs" onClick={() => setOpen(true)}>
            Reword
          </Button>
        }
      />
      <Suspense>{open && <OwnTextsDialog saved={saved} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
