import { Button, Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Language } from '../../../contract/appearance.ts';
import { languageName } from '../../../contract/languages.ts';
import { formatCount } from '../../../contract/limits.ts';
import type { TextStanding } from '../../../contract/translations.ts';
import { STATES, type State, standingIn, stateOf } from './standing.ts';
import classes from './translations.module.css';

interface Props {
  texts: TextStanding[];
  languages: Language[];
  language: Language;
  state: State | undefined;
  onChoose(language: Language, state?: State): void;
}

const COLUMNS = Object.keys(STATES) as State[];

/** What is left to do in each language. Each figure leads to its texts. */
export function Overview({ texts, languages, language: chosen, state: shown, onChoose }: Props): ReactNode {
  function choice(language: Language, state: State | undefined, text: string, label?: string): ReactNode {
    const isChosen = language === chosen && state === shown;
    return (
      <Button
        variant={isChosen ? 'light' : 'subtle'}
        color={isChosen ? undefined : 'gray'}
        c={isChosen ? undefined : 'var(--mantine-color-text)'}
        size="compact-sm"
        miw={36}
        aria-label={label}
        aria-pressed={isChosen}
        onClick={() => onChoose(language, state)}
      >
        {text}
      </Button>
    );
  }

  return (
    <Paper withBorder py={4} px={{ base: 0, sm: 'xs' }} style={{ overflowX: 'auto' }}>
      <table className={classes.overview} aria-label="Texts in each language">
        <thead>
          <tr>
            <th scope="col">Language</th>
            {COLUMNS.map((state) => (
              <th key={state} scope="col">
                {STATES[state]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {languages.map((language) => {
            const name = languageName(language);
            const states = texts.map((text) => stateOf(standingIn(text, language)));
            return (
              <tr key={language}>
                <th scope="row">{choice(language, undefined, name)}</th>
                {COLUMNS.map((state) => {
                  const count = formatCount(states.filter((each) => each === state).length);
                  return (
                    <td key={state}>
                      {choice(language, state, count, `${name}, ${STATES[state]}: ${count}`)}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Paper>
  );
}
