import { Button, Checkbox, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DEFAULT_ACCENT, LANGUAGES } from '../../../contract/appearance.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import type { Brand } from '../../../contract/transfer.ts';
import { useAction } from '../../lib/action.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { saveSettings, useSettings } from '../settings/queries.ts';
import classes from './website.module.css';

type Part = keyof Brand;

const UNTOUCHED: Pick<SiteSettings, Part> = {
  pageName: 'Help',
  logo: null,
  accentColor: DEFAULT_ACCENT,
  language: 'en',
};
const PARTS = Object.keys(UNTOUCHED) as Part[];

function pick(from: Brand, parts: Part[]): Brand {
  return Object.fromEntries(parts.map((part) => [part, from[part]]));
}

function labelsOf({ pageName, logo, accentColor, language }: Brand): Record<Part, ReactNode> {
  return {
    pageName: (
      <span>
        Name: <b dir="auto">{pageName}</b>
      </span>
    ),
    logo: (
      <>
        Logo <img className={classes.logo} src={logo ?? undefined} alt="" />
      </>
    ),
    accentColor: (
      <>
        Colour <span className={classes.colour} style={{ background: accentColor }} />
      </>
    ),
    language: (
      <span>
        Language: <b>{language && LANGUAGES[language]}</b>
      </span>
    ),
  };
}

function Offer({ brand, settings }: { brand: Brand; settings: SiteSettings }): ReactNode {
  // What the owner has set by hand is replaced only if they tick it.
  const [ticked, setTicked] = useState<string[]>(PARTS.filter((part) => settings[part] === UNTOUCHED[part]));
  const offered = PARTS.filter((part) => brand[part] && brand[part] !== settings[part]);
  const chosen = offered.filter((part) => ticked.includes(part));
  const apply = useAction(async () => {
    await saveSettings(pick(brand, chosen));
    toastWithUndo('Your page now matches your website.', () => saveSettings(pick(settings, chosen)));
  });
  const labels = labelsOf(brand);

  const hasChosen = PARTS.some(
    (part) => part !== 'language' && brand[part] === settings[part] && brand[part] !== UNTOUCHED[part],
  );
  if (hasChosen || offered.length === 0) return null;
  return (
    <Panel title="Make your page match your website" description="You can change all of it under Settings.">
      <Group justify="space-between">
        <Checkbox.Group aria-label="From your website" value={ticked} onChange={setTicked}>
          <div className={classes.offers}>
            {offered.map((part) => (
              <Checkbox
                key={part}
                value={part}
                label={labels[part]}
                radius="sm"
                styles={{ body: { alignItems: 'center' } }}
              />
            ))}
          </div>
        </Checkbox.Group>
        <Button
          variant="light"
          disabled={chosen.length === 0}
          loading={apply.isPending}
          onClick={() => apply.mutate()}
        >
          Use for my page
        </Button>
      </Group>
    </Panel>
  );
}

/** Offers the website's name, logo, colour and language for the page, until the owner has taken some of them. */
export function BrandOffer({ brand }: { brand: Brand | undefined }): ReactNode {
  const settings = useSettings().data;
  return brand && settings && <Offer brand={brand} settings={settings} />;
}
