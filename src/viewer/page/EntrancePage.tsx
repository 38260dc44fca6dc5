import type { ReactElement } from 'react';
import type { Texts } from '../../contract/texts/texts.ts';
import { type Assets, Document, NO_INDEX } from './Document.tsx';
import { Icon } from './Icon.tsx';
import type { Look } from './theme.ts';

export type EntranceProblem = 'wrongPassword' | 'tooMany' | 'badLink';

interface EntrancePageProps {
  assets: Assets;
  look: Look;
  texts: Texts['entrance'];
  publicId: string;
  hasPassword: boolean;
  /** The address that the visitor asked for. */
  next: string;
  /** Some browsers let a frame keep no cookie, so it offers a way out. */
  mayBeFramed: boolean;
  problem: EntranceProblem | undefined;
}

/** What a stranger sees of a private site: its colour and language, and not even its name. */
export function EntrancePage(props: EntrancePageProps): ReactElement {
  const { assets, look, texts, publicId, hasPassword, next, mayBeFramed, problem } = props;
  const isWrong = problem === 'wrongPassword';
  return (
    <Document assets={assets} look={look} title={texts.title} head={NO_INDEX}>
      <main className="entrance">
        <Icon name="lock" />
        <h1>{texts.title}</h1>
        <p>{hasPassword ? texts.askPassword : texts.askLink}</p>
        {problem && (
          <p id="problem" role="alert">
            {texts[problem]}
          </p>
        )}
        {hasPassword && (
          <form method="post" action="/api/access">
            <input type="hidden" name="publicId" value={publicId} />
            <input type="hidden" name="next" value={next} />
            <label htmlFor="password">{texts.password}</label>
            <input
              id="password"
              name="password"
              type="password"
              required
              maxLength={1000}
              autoComplete="current-password"
              aria-invalid={isWrong}
              aria-describedby={isWrong ? 'problem' : undefined}
            />
            <button type="submit">{texts.open}</button>
          </form>
        )}
        {mayBeFramed && hasPassword && (
          <a href={next} target="_blank" rel="noopener">
            {texts.newTab}
          </a>
        )}
      </main>
    </Document>
  );
}
