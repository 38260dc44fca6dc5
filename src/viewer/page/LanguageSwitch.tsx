import type { ReactElement } from 'react';
import { LANGUAGES } from '../../contract/appearance.ts';
import { Icon } from './Icon.tsx';
import type { View } from './model.ts';

/** Works without JavaScript, which only adds the offer of the browser's language. */
export function LanguageSwitch({
  view: { languages, settings, texts, preview },
}: {
  view: View;
}): ReactElement | null {
  if (languages.length === 0) return null;
  return (
    <nav className="languages" aria-label={texts.page.language}>
      <details id="languages">
        <summary>
          <Icon name="globe" />
          {LANGUAGES[settings.language]}
        </summary>
        <div>
          {languages.map(({ language, href, offer }) => (
            <a
              key={language}
              href={href}
              lang={language}
              hrefLang={language}
              aria-current={language === settings.language}
              data-offer={offer}
              target={preview ? '_blank' : undefined}
            >
              {LANGUAGES[language]}
            </a>
          ))}
        </div>
      </details>
    </nav>
  );
}
