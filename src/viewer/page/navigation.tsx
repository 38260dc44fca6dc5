import type { ReactElement } from 'react';
import { counted, fill } from '../../contract/texts/texts.ts';
import { Words } from '../Words.tsx';
import { Icon } from './Icon.tsx';
import type { PageLink, Topic, View } from './model.ts';

export function countAnswers({ settings, texts }: View, count: number): string {
  return counted(texts.answerCount, count, settings.language);
}

export function Breadcrumbs({ view, trail }: { view: View; trail: PageLink[] }): ReactElement {
  return (
    <nav className="trail" aria-label={view.texts.page.trail}>
      {trail.map(({ path, title, lang }) => (
        <a key={path} href={view.links.to(path)}>
          <bdi lang={lang}>{title}</bdi>
        </a>
      ))}
    </nav>
  );
}

export function LinkList({ view, links }: { view: View; links: PageLink[] }): ReactElement {
  return (
    <ul className="links">
      {links.map(({ path, title, text, lang }) => (
        <li key={path}>
          <a href={view.links.to(path)}>
            <span dir="auto" lang={lang}>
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
      {topics.map(({ path, title, text, count, lang }) => (
        <li key={path}>
          <a href={view.links.to(path)}>
            <Icon name="folder" />
            <strong dir="auto" lang={lang}>
              {title}
            </strong>
            {text && (
              <span dir="auto" lang={lang}>
                {text}
              </span>
            )}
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
  const texts = view.texts.page;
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
