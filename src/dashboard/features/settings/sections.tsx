import { Checkbox, NumberInput, Select, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import { Panel } from '../../ui/Panel.tsx';
import { AccentField } from './AccentField.tsx';
import { FontField } from './FontField.tsx';
import { LanguageFields } from './LanguageFields.tsx';
import { BannerField, PictureField } from './PictureFields.tsx';

export interface SectionProps {
  settings: SiteSettings;
  set(change: Partial<SiteSettings>): void;
}

export function Look({ settings, set }: SectionProps): ReactNode {
  return (
    <Panel title="Look">
      <Stack gap="lg">
        <TextInput
          label="Page Name"
          description='The heading, and the title in search engines, such as "Acme Bikes Help".'
          value={settings.pageName}
          onChange={({ target }) => set({ pageName: target.value })}
        />
        <BannerField value={settings.banner} onChange={(banner) => set({ banner })} />
        <PictureField
          label="Logo"
          description="Shown beside the page name."
          value={settings.logo}
          onChange={(logo) => set({ logo })}
        />
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <FontField value={settings.font} onChange={(font) => set({ font })} />
          <AccentField value={settings.accentColor} onChange={(accentColor) => set({ accentColor })} />
        </SimpleGrid>
        <Checkbox
          label="Dark Mode"
          checked={settings.darkMode && !settings.followDevice}
          onChange={({ target }) => set({ darkMode: target.checked, followDevice: false })}
        />
        <Checkbox
          label="Follow the visitor's device"
          description="Light or dark, as each visitor prefers."
          checked={settings.followDevice}
          onChange={({ target }) => set({ followDevice: target.checked })}
        />
      </Stack>
    </Panel>
  );
}

export function Help({ settings, set }: SectionProps): ReactNode {
  return (
    <Panel title="Finding answers">
      <Stack gap="lg">
        <Checkbox
          label="ChatBot Enabled"
          description="It answers from your published FAQs and the cards that you allow, or says that it doesn't know."
          checked={settings.chatbot}
          onChange={({ target }) => set({ chatbot: target.checked })}
        />
        {settings.chatbot && (
          <>
            <TextInput
              label="Chatbot's name"
              placeholder="Ask me anything!"
              maxLength={LIMITS.labelChars}
              value={settings.chatName ?? ''}
              onChange={({ target }) => set({ chatName: target.value || null })}
            />
            <Textarea
              label="Greeting"
              description="The first thing that it says. Let visitors know that it is not a person."
              placeholder="Hello! I’m an automated assistant."
              rows={2}
              maxLength={LIMITS.greetingChars}
              value={settings.chatGreeting ?? ''}
              onChange={({ target }) => set({ chatGreeting: target.value || null })}
            />
          </>
        )}
        <TextInput
          label="Contact address"
          type="email"
          description='Shown under the FAQs as "Still need help?".'
          placeholder="help@example.com"
          value={settings.contactEmail ?? ''}
          onChange={({ target }) => set({ contactEmail: target.value || null })}
        />
        <NumberInput
          label="Keyword categories"
          description="The most keyword pills that the page shows, and that Generate Keywords makes."
          min={1}
          max={50}
          allowDecimal={false}
          hideControls
          value={settings.categoryNumber || ''}
          onChange={(count) => set({ categoryNumber: Number(count) })}
        />
      </Stack>
    </Panel>
  );
}

export function Region({ settings, set }: SectionProps): ReactNode {
  const zones = [...new Set(['UTC', settings.timeZone, ...Intl.supportedValuesOf('timeZone')])];
  return (
    <Panel title="Language and privacy">
      <Stack gap="lg">
        <LanguageFields settings={settings} set={set} />
        <Select
          label="Time zone"
          description="Where a day begins and ends in Analytics. A change applies from then on."
          searchable
          nothingFoundMessage="Try the nearest large city"
          data={zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))}
          value={settings.timeZone}
          onFocus={({ target }) => target.select()}
          onChange={(timeZone) => timeZone && set({ timeZone })}
        />
        <Checkbox
          label="Recognise returning visitors"
          description="Keeps a random id in their browser from the first visit, which may need their consent. Without it, someone who returns on another day counts as new."
          checked={settings.rememberVisitors && settings.storeInBrowser}
          disabled={!settings.storeInBrowser}
          onChange={({ target }) => set({ rememberVisitors: target.checked })}
        />
        <Checkbox
          label="Store nothing in visitors' browsers"
          description="Not even their chat, which then ends when they leave the page."
          checked={!settings.storeInBrowser}
          onChange={({ target }) => set({ storeInBrowser: !target.checked })}
        />
      </Stack>
    </Panel>
  );
}
