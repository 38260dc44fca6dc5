import type { ReactElement, ReactNode } from 'react';
import { directionOf, fontStylesheet } from '../../contract/appearance.ts';
import type { Links } from '../../contract/site-addresses.ts';
import type { Setup } from '../setup.ts';
import { type Look, themeOf, themeVariables } from './theme.ts';

/** The addresses of the built script and stylesheet. */
export interface Assets {
  script: string;
  stylesheet: string;
}

interface DocumentProps {
  assets: Assets;
  look: Look;
  /** Without them, files are asked for at the host's root. */
  links?: Links;
  title: string;
  icon?: string | null;
  /** Without it the page loads no script. */
  setup?: Setup;
  head: ReactNode;
  children: ReactNode;
}

export const NO_INDEX = <meta name="robots" content="noindex" />;

export function Document({
  assets,
  look,
  links,
  title,
  icon,
  setup,
  head,
  children,
}: DocumentProps): ReactElement {
  const file = links?.toFile ?? String;
  return (
    <html
      lang={look.language}
      dir={directionOf(look.language)}
      data-theme={themeOf(look)}
      data-surface={setup?.surface}
      style={themeVariables(look)}
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href={file(icon ?? '/favicon.svg')} />
        <link rel="stylesheet" href={file(assets.stylesheet)} />
        <link rel="stylesheet" href={file(fontStylesheet(look.font))} />
        {setup && <script type="module" src={file(assets.script)} />}
        {head}
      </head>
      <body data-setup={JSON.stringify(setup)}>{children}</body>
    </html>
  );
}
