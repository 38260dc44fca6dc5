import { Anchor, MultiSelect, NativeSelect, TagsInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { LANGUAGE_CODES, LANGUAGES, type Language } from '../../../contract/appearance.ts';
import { languageName } from '../../../contract/languages.ts';
import { useSettings } from './queries.ts';
import type { SectionProps } from './sections.tsx';

const CHOICES = LANGUAGE_CODES.map((value) => ({
  value,
  label: value === 'en' ? LANGUAGES.en : `${languageName(value)} (${LANGUAGES[value]})`,
})).sort((a, b) => a.label.localeCompare(b.label));

export function LanguageFields({
  settings: { language, languages, untranslatedNames },
  set,
}: SectionProps): ReactNode {
  const isOffered = Boolean(useSettings().data?.languages.length);
  return (
    <>
      <NativeSelect
        label="Language"
        description="The one that you write in. The page's buttons and the chat's own words follow it."
        data={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }))}
        value={language}
        onChange={({ target }) => set({ language: target.value as Language })}
      />
      <MultiSelect
        label="Also offered in"
        description={
          isOffered ? (
            <>
              A language that you remove keeps its{' '}
              <Anchor component={Link} to="/translations" inherit underline="always">
                translations
              </Anchor>
              , for when you add it again.
            </>
          ) : (
            'Visitors can switch to these, and you then add the translations.'
          )
        }
        placeholder="Add a language"
        searchable
        hidePickedOptions
        nothingFoundMessage="Askwell does not have this language"
        data={CHOICES.filter(({ value }) => value !== language)}
        value={languages.filter((other) => other !== language)}
        onChange={(chosen) => set({ languages: chosen as Language[] })}
      />
      {languages.length > 0 && (
        <TagsInput
          label="Names that are not translated"
          description="Your brand and products. The language model keeps them, and translators are told to."
          placeholder="Type a name and press Enter"
          value={untranslatedNames}
          onChange={(names) => set({ untranslatedNames: names })}
        />
      )}
    </>
  );
}
