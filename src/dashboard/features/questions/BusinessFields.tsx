import { Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { LANGUAGES, type Language } from '../../../contract/appearance.ts';
import type { OpenQuestions } from '../../../contract/open-questions.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { saveSettings, useSettings } from '../settings/queries.ts';

const LANGUAGE_CHOICES = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));

/** What decides which questions are asked, and in which language. */
export function BusinessFields({ kind, guessed, kinds, language }: OpenQuestions): ReactNode {
  const pageLanguage = useSettings().data?.language;
  const refresh = ['open-questions'];
  const setKind = useAction((kind: string) => api.put('/api/open-questions/kind', { kind }), { refresh });
  const setLanguage = useAction((language: Language) => saveSettings({ language }), { refresh });
  const choices = kinds.map(({ kind, name }) => ({ value: kind, label: name }));
  return (
    <Group gap="sm" align="flex-end">
      <NativeSelect
        label={guessed ? 'Kind of business (a guess)' : 'Kind of business'}
        w={{ base: '100%', xs: 260 }}
        data={kind ? choices : [{ value: '', label: 'Choose one...', disabled: true }, ...choices]}
        value={setKind.isPending ? setKind.variables : (kind ?? '')}
        onChange={({ target }) => setKind.mutate(target.value)}
      />
      {/* Where the questions follow the language of the content, the setting would not change them. */}
      {(language === null || language === pageLanguage) && (
        <NativeSelect
          label="Your page's language"
          w={{ base: '100%', xs: 180 }}
          data={LANGUAGE_CHOICES}
          value={setLanguage.isPending ? setLanguage.variables : pageLanguage}
          onChange={({ target }) => setLanguage.mutate(target.value as Language)}
        />
      )}
    </Group>
  );
}
