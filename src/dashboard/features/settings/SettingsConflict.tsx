import { Image, Text } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { LANGUAGES, PICTURE_SETTINGS } from '../../../contract/appearance.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import { ConflictChoice } from '../../ui/Conflict.tsx';

/** Where the form's label is not simply the setting's name in words. */
const LABELS: Record<string, string> = {
  accentColor: 'Accent colour',
  categoryNumber: 'Keyword categories',
  chatGreeting: 'Greeting',
  chatName: "Chatbot's name",
  contactEmail: 'Contact address',
  followDevice: "Follow the visitor's device",
  languages: 'Also offered in',
  untranslatedNames: 'Names that are not translated',
  rememberVisitors: 'Recognise returning visitors',
  shareImage: 'Sharing picture',
  websiteUrl: 'Your website',
  storeInBrowser: "Storing in visitors' browsers",
} satisfies Partial<Record<keyof SiteSettings, string>>;

function labelOf(name: string): string {
  return LABELS[name] ?? upperFirst(name.replace(/[A-Z]/g, ' $&').toLowerCase());
}

function show(name: string, value: unknown): ReactNode {
  if (value === null || value === '') return 'None';
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'object')
    return Object.values(value)
      .map((part) => show('', part))
      .join(', ');
  if (name === 'language') return LANGUAGES[value as SiteSettings['language']];
  if (PICTURE_SETTINGS.some((picture) => picture === name))
    return (
      <Image
        src={value}
        alt={`Their ${labelOf(name).toLowerCase()}`}
        h={40}
        w="auto"
        maw={140}
        fit="contain"
      />
    );
  return String(value);
}

interface Props {
  theirs: Partial<SiteSettings>;
  keepMine(): void;
  takeTheirs(): void;
}

export function SettingsConflict({ theirs, keepMine, takeTheirs }: Props): ReactNode {
  return (
    <ConflictChoice what="setting" onKeepMine={keepMine} onTakeTheirs={takeTheirs}>
      {Object.entries(theirs).map(([name, value]) => (
        <Text key={name} size="sm" style={{ overflowWrap: 'anywhere' }}>
          <b>{labelOf(name)}:</b> <bdi>{show(name, value)}</bdi>
        </Text>
      ))}
    </ConflictChoice>
  );
}
