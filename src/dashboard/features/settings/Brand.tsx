import { Button, Checkbox, CloseButton, Group, Input, Stack, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { MenuLink } from '../../../contract/brand.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { Panel } from '../../ui/Panel.tsx';
import { PictureField } from './PictureFields.tsx';
import type { SectionProps } from './sections.tsx';

interface LinksFieldProps {
  place: 'Header' | 'Footer';
  example: MenuLink;
  links: MenuLink[];
  onChange(links: MenuLink[]): void;
}

function LinksField({ place, example, links, onChange }: LinksFieldProps): ReactNode {
  return (
    <Input.Wrapper label={`${place} links`} labelElement="div">
      <Stack gap="xs" align="flex-start">
        {links.map((link, index) => {
          const name = `${place.toLowerCase()} link ${index + 1}`;
          const change = (fields: Partial<MenuLink>): void =>
            onChange(links.with(index, { ...link, ...fields }));
          return (
            <Group key={index} gap="xs" wrap="nowrap" w="100%">
              <TextInput
                aria-label={`Text of ${name}`}
                placeholder={example.label}
                flex={2}
                maxLength={LIMITS.labelChars}
                value={link.label}
                onChange={({ target }) => change({ label: target.value })}
              />
              <TextInput
                aria-label={`Address of ${name}`}
                placeholder={example.url}
                flex={3}
                inputMode="url"
                value={link.url}
                onChange={({ target }) => change({ url: target.value })}
              />
              <CloseButton
                aria-label={`Remove ${name}`}
                onClick={() => onChange(links.toSpliced(index, 1))}
              />
            </Group>
          );
        })}
        <Button
          variant="default"
          size="xs"
          leftSection={<IconPlus size={14} />}
          disabled={links.length >= LIMITS.linksPerMenu}
          onClick={() => onChange([...links, { label: '', url: '' }])}
        >
          Add a {place.toLowerCase()} link
        </Button>
      </Stack>
    </Input.Wrapper>
  );
}

export function Brand({ settings, set }: SectionProps): ReactNode {
  return (
    <Panel title="Your brand">
      <Stack gap="lg">
        <TextInput
          label="Your website"
          description="Every page gets a link back to it."
          placeholder="example.com"
          inputMode="url"
          value={settings.websiteUrl ?? ''}
          onChange={({ target }) => set({ websiteUrl: target.value || null })}
        />
        <LinksField
          place="Header"
          example={{ label: 'Shop', url: 'example.com/shop' }}
          links={settings.headerLinks}
          onChange={(headerLinks) => set({ headerLinks })}
        />
        <LinksField
          place="Footer"
          example={{ label: 'Privacy', url: 'example.com/privacy' }}
          links={settings.footerLinks}
          onChange={(footerLinks) => set({ footerLinks })}
        />
        <PictureField
          label="Favicon"
          description="The small, square picture in the browser's tab. Without one, your logo is used."
          value={settings.favicon}
          onChange={(favicon) => set({ favicon })}
        />
        <PictureField
          label="Sharing picture"
          description="Shown when someone posts a link to your page. 1200 × 630 pixels suits most apps."
          value={settings.shareImage}
          onChange={(shareImage) => set({ shareImage })}
        />
        <Checkbox
          label='Show "Powered by Askwell"'
          checked={settings.poweredBy}
          onChange={({ target }) => set({ poweredBy: target.checked })}
        />
      </Stack>
    </Panel>
  );
}
