import { Group, NativeSelect, SimpleGrid, Text, TextInput, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { directionOf, type Language } from '../../../../contract/appearance.ts';
import { languageName, offeredLanguages } from '../../../../contract/languages.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { MESSAGES } from '../../../../contract/messages.ts';
import type { SiteSettings } from '../../../../contract/settings.ts';
import { TEXTS } from '../../../../contract/texts/index.ts';
import type { OwnTexts, Rewording, Texts } from '../../../../contract/texts/texts.ts';
import { useAction } from '../../../lib/action.ts';
import { toast } from '../../../lib/toast.tsx';
import { FormDialog } from '../../../ui/FormDialog.tsx';
import { Problem } from '../../../ui/Problem.tsx';
import { SearchBox } from '../../../ui/SearchBox.tsx';
import { saveSettings } from '../queries.ts';

const GROUPS: Record<keyof Texts, string> = {
  search: 'Search',
  answer: 'Around an answer',
  page: 'Pages',
  answerCount: 'Number of answers',
  chat: 'Chat window',
  replies: "The chatbot's replies",
  entrance: 'Private site',
};

/** A plural form is known by a number that takes it. */
function labelOf(language: Language, group: string, name: string): string {
  if (group !== 'answerCount') return (TEXTS.en as Rewording)[group]?.[name] ?? name;
  const rules = new Intl.PluralRules(language);
  const example = [1, 2, 3, 5, 11, 100, 0, 1_000_000, 1.5].find((count) => rules.select(count) === name);
  return `For a number such as ${example?.toLocaleString('en')}`;
}

function withText(all: OwnTexts, language: Language, group: string, name: string, text: string): OwnTexts {
  const { [name]: _before, ...others } = all[language]?.[group] ?? {};
  return {
    ...all,
    [language]: { ...all[language], [group]: text.trim() ? { ...others, [name]: text } : others },
  };
}

export function OwnTextsDialog({ saved, onClose }: { saved: SiteSettings; onClose(): void }): ReactNode {
  const [basedOn] = useState(saved.ownTexts);
  const [ownTexts, setOwnTexts] = useState(basedOn);
  const [language, setLanguage] = useState(saved.language);
  const [sought, setSought] = useState('');
  const save = useAction(() => saveSettings({ ownTexts }, { ownTexts: basedOn }), {
    inlineError: true,
    onSuccess() {
      toast(MESSAGES.settingsSaved);
      onClose();
    },
  });

  const groups = Object.entries(GROUPS).map(([group, title]) => ({
    group,
    title,
    fields: Object.entries((TEXTS[language] as Rewording)[group] ?? {})
      .map(([name, usual]) => ({ name, usual, label: labelOf(language, group, name) }))
      .filter(({ name, usual, label }) =>
        [label, usual, basedOn[language]?.[group]?.[name]]
          .join()
          .toLowerCase()
          .includes(sought.trim().toLowerCase()),
      ),
  }));
  const found = groups.filter(({ fields }) => fields.length > 0);

  return (
    <FormDialog
      title="Buttons and messages"
      dirty={ownTexts !== basedOn}
      saving={save.isPending}
      onSave={() => save.mutate()}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        An empty field keeps Askwell's words. A word in {'{braces}'} is filled in for you.
        {language !== 'en' && ` The ${languageName(language)} texts were translated by a language model.`}
      </Text>
      <Group gap="xs">
        <SearchBox label="Find a text" flex="1 1 12rem" value={sought} onChange={setSought} />
        {saved.languages.length > 0 && (
          <NativeSelect
            aria-label="Language of the texts"
            data={offeredLanguages(saved).map((value) => ({ value, label: languageName(value) }))}
            value={language}
            onChange={({ target }) => setLanguage(target.value as Language)}
          />
        )}
      </Group>
      <Problem error={save.error} />
      {found.length === 0 && <Text size="sm">No text has these words.</Text>}
      {found.map(({ group, title, fields }) => (
        <section key={group}>
          <Title order={3} mb="xs">
            {title}
          </Title>
          <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing="xs" style={{ alignItems: 'end' }}>
            {fields.map(({ name, usual, label }) => (
              <TextInput
                key={name}
                label={label}
                placeholder={usual}
                lang={language}
                dir={directionOf(language)}
                maxLength={LIMITS.greetingChars}
                value={ownTexts[language]?.[group]?.[name] ?? ''}
                onChange={({ target }) =>
                  setOwnTexts(withText(ownTexts, language, group, name, target.value))
                }
              />
            ))}
          </SimpleGrid>
        </section>
      ))}
    </FormDialog>
  );
}
