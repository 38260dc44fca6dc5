import { storable } from '../../../../contract/fields.ts';
import type { DetailWords } from '../../languages/detail-words.ts';
import { DETAILS } from '../../languages/details.ts';
import { mostCommon } from '../most-common.ts';
import { element, type HtmlElement, type HtmlNode, toHtml } from '../tree.ts';
import { isEmpty, type Labelled, type PageDetails, type Place } from './details.ts';
import { mergePlaces } from './merge.ts';
import { labelLanguage } from './read-details.ts';

export interface DetailsCard {
  title: string;
  html: string;
  /** The pages that it takes to write this card again. */
  urls: string[];
}

const MOST_NOTES = 12;

function placeBlocks(
  { address, phones, faxes, emails, bookings, hours }: Place,
  labels: DetailWords['labels'],
): HtmlElement[] {
  // A label is only there to tell one value from another.
  const lead = (kind: string, { label }: { label?: string }, all: { label?: string }[]): string => {
    const tellsApart = all.length > 1 && all.filter((other) => other.label === label).length === 1;
    return label && tellsApart ? `${kind} (${label}):` : `${kind}:`;
  };
  const lines = (
    kind: string,
    entries: Labelled[],
    show: (value: string) => HtmlNode = (value) => value,
  ): HtmlElement[] =>
    entries.map((entry) => element('p', [`${lead(kind, entry, entries)} `, show(entry.value)]));
  const link = (href: string, text: string): HtmlElement => element('a', [text], { href });
  return [
    ...lines(labels.address, address ? [{ value: address }] : []),
    ...lines(labels.phone, phones, (phone) =>
      link(`tel:${phone.replace('(0)', '').replace(/[^\d+]/g, '')}`, phone),
    ),
    ...lines(labels.fax, faxes),
    ...lines(labels.email, emails, (mail) => link(`mailto:${mail}`, mail)),
    ...lines(labels.booking, bookings, (url) =>
      link(url, url.replace(/^https?:\/\/(?:www\.)?|\/?(?:\?.*)?$/g, '')),
    ),
    ...hours.flatMap((set) => [
      element('p', [lead(labels.hours, set, hours)]),
      element(
        'ul',
        set.lines.map((line) => element('li', [line])),
      ),
    ]),
  ];
}

function write(pages: PageDetails[]): Omit<DetailsCard, 'urls'> | undefined {
  const { labels } = DETAILS[labelLanguage(mostCommon(pages.flatMap(({ language }) => language ?? [])))];
  const name = mostCommon(pages.map((page) => page.name).filter(Boolean)) ?? '';
  const { general, branches } = mergePlaces(
    pages.flatMap(({ places }) => places),
    name,
  );
  const notes = [...new Set(pages.flatMap((page) => page.notes))].slice(0, MOST_NOTES);
  if (isEmpty(general) && branches.length + notes.length === 0) return undefined;
  const about = pages.find((page) => page.about)?.about;
  const blocks = [
    ...(name ? [element('p', [`${labels.name}: ${name}`])] : []),
    ...(about ? [element('p', [`${labels.about}: ${about}`])] : []),
    ...placeBlocks(general, labels),
    ...notes.map((note) => element('p', [note])),
    ...branches.flatMap((branch) => [element('h2', [branch.name ?? '']), ...placeBlocks(branch, labels)]),
  ];
  return { title: labels.title, html: storable(toHtml(blocks)) };
}

/** One card of what the pages say of the business, or none if they give no more than its name. */
export function writeDetailsCard(pages: PageDetails[]): DetailsCard | undefined {
  // Most pages only repeat the footer. Leaving them out here spares the weekly reading their download.
  const telling: PageDetails[] = [];
  const seen = new Set<string>();
  for (const page of pages) {
    const said = [...page.places, ...page.notes, page.about ?? []].flat().map((part) => JSON.stringify(part));
    if (telling.length === 0 || said.some((part) => !seen.has(part))) telling.push(page);
    for (const part of said) seen.add(part);
  }
  const card = write(telling);
  return card && { ...card, urls: telling.map(({ url }) => url) };
}
