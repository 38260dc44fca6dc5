import type { ReactElement } from 'react';
import { fill, TEXTS } from '../texts.ts';
import { Words } from '../Words.tsx';
import { CENTRE_TEXTS } from './centre-texts.ts';
import { Icon } from './Icon.tsx';
import type { PageLink, Topic, View } from './model.ts';

export function countAnswers({ settings: { language } }: View, count: number): string {
  const { oneAnswer, answers } = CENTRE_TEXTS[language];
  return count === 1 ? oneAnswer : fill(answers, { count: count.toLocaleString(language) });
}

export function Breadcrumbs({ view, trail }: { view: View; trail: PageLink[] }): ReactElement {
  return (
    <nav className="trail" aria-label={CENTRE_TEXTS[view.settings.language].trail}>
      {trail.map(({ path, title }) => (
        <a key={path} href={view.links.to(path)}>
          <bdi>{title}</bdi>
        </a>
      ))}
    </nav>
  );
}

export function LinkList({ view, links }: { view: View; links: PageLink[] }): ReactElement {
  return (
    <ul className="links">
      {links.map(({ path, title, text }) => (
        <li key={path}>
          <a href={view.links.to(path)}>
            <span dir="auto">
              <Words text={title} />
              {text && (
                <small>
                  <Words text={text} />
                </small>
              )}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Cards({ view, topics }: { view: View; topics: Topic[] }): ReactElement {
  return (
    <ul className="cards">
      {topics.map(({ path, title, text, count }) => (
        <li key={path}>
          <a href={view.links.to(path)}>
            <Icon name="folder" />
            <strong dir="auto">{title}</strong>
            {text && <span dir="auto">{text}</span>}
            <small>{countAnswers(view, count)}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}

interface PagerProps {
  view: View;
  part: number;
  parts: number;
  addressOf(part: number): string;
}

export function Pager({ view, part, parts, addressOf }: PagerProps): ReactElement | null {
  if (parts < 2) return null;
  const texts = TEXTS[view.settings.language];
  const link = (to: number, rel: string, label: string): ReactElement => (
    <a className="button" rel={rel} href={addressOf(to)}>
      {label}
    </a>
  );
  return (
    <nav className="pager" aria-label={texts.pages}>
      {part > 1 && link(part - 1, 'prev', texts.previous)}
      <span>{fill(texts.pageOf, { part, parts })}</span>
      {part < parts && link(part + 1, 'next', texts.next)}
    </nav>
  );
}
