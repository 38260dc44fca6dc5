import { Button } from '@mantine/core';
import { IconLanguage } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Language } from '../../../contract/appearance.ts';
import type { TextName, TextStanding } from '../../../contract/translations.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { useSettings } from '../settings/queries.ts';
import { GetTranslations } from './GetTranslations.tsx';
import { Overview } from './Overview.tsx';
import { useStandings } from './queries.ts';
import { STATES, type State, standingIn, stateOf } from './standing.ts';
import { TextList } from './TextList.tsx';
import { TranslationDialog } from './TranslationDialog.tsx';

function OneLanguage(): ReactNode {
  return (
    <Empty
      icon={IconLanguage}
      title="This site has one language"
      text="Add another under Language in the settings, and its translations are managed here."
    >
      <ForPublishers>
        <Button component={Link} to="/settings">
          Go to the settings
        </Button>
      </ForPublishers>
    </Empty>
  );
}

/** `?faq=` opens that FAQ's translation, and `?show=` without a language leads to the first that has such texts. */
function Translations({ texts, languages }: { texts: TextStanding[]; languages: Language[] }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const faq = search.get('faq');
  const [open, setOpen] = useState<TextName | undefined>(faq ? { kind: 'faq', key: faq } : undefined);
  const state = (Object.keys(STATES) as State[]).find((known) => known === search.get('show'));
  const statesIn = (language: Language): State[] => texts.map((text) => stateOf(standingIn(text, language)));
  const [first] = useState(() => languages.find((language) => state && statesIn(language).includes(state)));
  const language = languages.find((offered) => offered === search.get('language')) ?? first ?? languages[0];
  if (!language) return <OneLanguage />;

  return (
    <>
      <Overview
        texts={texts}
        languages={languages}
        language={language}
        state={state}
        onChoose={(language, show) =>
          setSearch({ language, ...(show && { show }) }, { replace: true, preventScrollReset: true })
        }
      />
      <GetTranslations
        language={language}
        due={statesIn(language).filter((each) => each === 'missing' || each === 'outdated').length}
      />
      <TextList
        texts={texts}
        language={language}
        state={state}
        onOpen={({ kind, key }) => setOpen({ kind, key })}
      />
      {open && <TranslationDialog place={{ ...open, language }} onClose={() => setOpen(undefined)} />}
    </>
  );
}

export function TranslationsScreen(): ReactNode {
  const [settings, standings] = [useSettings(), useStandings()];
  return (
    <Screen
      title="Translations"
      description="Where one is missing, or a fact has changed since, visitors get the original."
    >
      <Loaded query={settings}>
        {({ languages }) => (
          <Loaded query={standings}>{(texts) => <Translations texts={texts} languages={languages} />}</Loaded>
        )}
      </Loaded>
    </Screen>
  );
}
