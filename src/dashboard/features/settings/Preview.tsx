import { Paper, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef } from 'react';
import type { MenuLink } from '../../../contract/brand.ts';
import { parseColor } from '../../../contract/colors.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { outsideLink } from '../../../contract/links.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import { onThisSite } from '../../lib/tab.ts';
import classes from './settings.module.css';

function isAddress(typed: string): boolean {
  return typed.length <= LIMITS.linkChars && outsideLink(typed) !== null;
}

function finished(links: MenuLink[]): MenuLink[] {
  return links.filter(({ label, url }) => label.trim() && isAddress(url));
}

/** Leaves out what is only half typed, for which the saved value stands in. */
function previewAddress(settings: SiteSettings): string {
  const website = settings.websiteUrl ?? '';
  const shown = {
    ...settings,
    // They are saved apart from the form, and can be too long for an address.
    ownTexts: undefined,
    websiteUrl: isAddress(website) && outsideLink(website)?.startsWith('http') ? website : null,
    headerLinks: finished(settings.headerLinks),
    footerLinks: finished(settings.footerLinks),
    pageName: settings.pageName.trim().slice(0, LIMITS.titleChars) || undefined,
    accentColor: parseColor(settings.accentColor)?.toHex(),
    categoryNumber: Math.min(settings.categoryNumber, 50) || undefined,
    contactEmail: /^[\w.+-]+@[\w.-]+\.\w+$/.test(settings.contactEmail ?? '') ? settings.contactEmail : null,
  };
  return onThisSite(`/api/preview?${new URLSearchParams({ settings: JSON.stringify(shown) })}`);
}

export function Preview({ settings }: { settings: SiteSettings }): ReactNode {
  const [address] = useDebouncedValue(previewAddress(settings), 250);
  const frame = useRef<HTMLIFrameElement>(null);
  // Setting `src` would add every preview to the history of the Back button.
  useEffect(() => frame.current?.contentWindow?.location.replace(address), [address]);
  return (
    <Paper withBorder className={classes.preview}>
      <Text size="xs" c="dimmed" fw={600} px="md" py={8}>
        Live preview
      </Text>
      <iframe ref={frame} title="Preview of your public page" />
    </Paper>
  );
}
