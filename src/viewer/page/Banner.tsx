import type { ReactElement } from 'react';
import { DEFAULT_ACCENT, DEFAULT_BANNER } from '../../contract/appearance.ts';
import type { MenuLink } from '../../contract/brand.ts';
import { inkOn } from '../../contract/colors.ts';
import { PATHS } from '../../contract/site-addresses.ts';
import { fill } from '../../contract/texts/texts.ts';
import { Words } from '../Words.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { isUpload } from './Metadata.tsx';
import type { View } from './model.ts';

/** The owner's links. A frame has none, since the website around it has its own. */
export function Menu({
  view,
  label,
  links,
}: {
  view: View;
  label: string;
  links: MenuLink[];
}): ReactElement | null {
  if (links.length === 0 || view.surface !== 'view') return null;
  return (
    <nav className="menu" aria-label={label}>
      {links.map(({ label, url }, index) => (
        <a key={index} href={url} dir="auto" target={view.preview ? '_blank' : undefined}>
          <Words text={label} />
        </a>
      ))}
    </nav>
  );
}

function headerLinksOf({ settings: { headerLinks, websiteUrl }, texts }: View): MenuLink[] {
  if (!websiteUrl) return headerLinks;
  // As it was typed, since a parsed address would show an international name in Punycode.
  const website = websiteUrl.replace(/^https?:\/*(?:[^/@]*@)?(?:www\.)?|[/?#].*$/gi, '');
  return [...headerLinks, { label: fill(texts.page.backTo, { website }), url: websiteUrl }];
}

/** Tall on the home page, where the site's name is the heading. Elsewhere it is a bar that leads home. */
export function Banner({ view, tall }: { view: View; tall: boolean }): ReactElement {
  const { links, lightLogo, settings } = view;
  const { banner, logo, pageName, accentColor } = settings;
  const own = isUpload(banner);
  const tinted = banner === DEFAULT_BANNER && accentColor !== DEFAULT_ACCENT;
  const ink = inkOn(accentColor);
  const classes = { banner: true, tall, own, tinted, pale: tinted && ink !== '#ffffff' };
  const mark = logo && <img className={lightLogo ? 'logo light' : 'logo'} src={links.toFile(logo)} alt="" />;
  return (
    <header
      className={Object.entries(classes)
        .flatMap(([name, on]) => (on ? name : []))
        .join(' ')}
      style={tinted ? { background: accentColor, color: ink } : undefined}
    >
      {(tall || !own) && <img className="backdrop" src={links.toFile(banner)} alt="" />}
      <div className="column">
        {tall ? (
          <div className="brand">
            {mark}
            <h1 dir="auto" lang={view.nameLang}>
              <Words text={pageName} />
            </h1>
          </div>
        ) : (
          <a className="brand" href={links.to(PATHS.home)}>
            {mark}
            <bdi lang={view.nameLang}>{pageName}</bdi>
          </a>
        )}
        <div className="ways">
          <Menu view={view} label={view.texts.page.headerLinks} links={headerLinksOf(view)} />
          <LanguageSwitch view={view} />
        </div>
      </div>
    </header>
  );
}
