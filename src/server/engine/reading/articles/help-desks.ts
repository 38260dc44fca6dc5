// Zendesk, Intercom and Help Scout give their articles out as the JSON of their APIs, in one file or in many.
import { escapeHtml } from '../../../../contract/escape-html.ts';
import { storable } from '../../../../contract/fields.ts';
import { groupBy } from '../../group-by.ts';
import { toAnswer } from '../faqs/found.ts';
import { walkJson } from '../faqs/from-json.ts';
import { describeLeftOut } from '../left-out.ts';
import { isYes } from '../markdown/front-matter.ts';
import { type Fields, listOf, stringOf } from '../markdown/script.ts';
import { collapseSpace } from '../plain-text.ts';
import { Refusal } from '../refusals.ts';
import { parseHtml } from '../tree.ts';
import type { Archive, ArchiveFormat, Withheld } from './article.ts';
import { readBody } from './body.ts';
import { nameOf, originOf, pathOfUrl } from './paths.ts';
import { readRecords } from './records.ts';
import type { Collection, Unlinked } from './unlinked.ts';

interface HelpDesk {
  format: ArchiveFormat;
  isArticle(record: Fields): boolean;
  /** The id of the section, category or collection that an article or another such group lies in. */
  parentOf(record: Fields): unknown;
  /** Whether an article, or a group with all that is in it, was kept from the public. */
  withheld(record: Fields): Withheld | undefined;
}

const says = (value: unknown, word: string): boolean => stringOf(value).toLowerCase() === word;

const HELP_DESKS: HelpDesk[] = [
  {
    format: 'helpscout',
    isArticle: (record) => 'collectionId' in record && 'status' in record,
    parentOf: ({ categories, categoryIds, collectionId }) =>
      listOf(categories ?? categoryIds)[0] ?? collectionId,
    withheld: ({ status, visibility }) =>
      says(status, 'notpublished') ? 'draft' : says(visibility, 'private') ? 'restricted' : undefined,
  },
  {
    format: 'intercom',
    isArticle: (record) =>
      (record.type === 'article' && ('title' in record || 'body' in record)) ||
      ('title' in record && 'state' in record && 'body' in record),
    parentOf: ({ parent_id, parent_ids }) => parent_id ?? listOf(parent_ids).at(-1),
    withheld: ({ state }) => (says(state, 'draft') ? 'draft' : undefined),
  },
  {
    format: 'zendesk',
    isArticle: (record) =>
      'body' in record && ('section_id' in record || ('title' in record && 'html_url' in record)),
    parentOf: ({ section_id, parent_section_id, category_id }) =>
      section_id || parent_section_id || category_id,
    withheld({ draft, user_segment_id, user_segment_ids }) {
      if ([user_segment_id, ...listOf(user_segment_ids)].some(stringOf)) return 'restricted';
      return isYes(draft) ? 'draft' : undefined;
    },
  },
];

const RECORD_FILE = /\.(?:json|jsonl|ndjson|csv)$/i;
const MAX_LEVELS = 10;

interface Found {
  record: Fields;
  path: string;
  desk: HelpDesk;
}

function toUnlinked({ record, path, desk }: Found, groups: Fields[]): Unlinked {
  const title = storable(collapseSpace(stringOf(record.title ?? record.name)));
  const id = stringOf(record.number ?? record.id);
  const oldPath = pathOfUrl(publicUrlOf(record));
  const text = stringOf(record.body ?? record.text);
  const lead = escapeHtml(stringOf(record.description));
  const body = readBody(
    parseHtml(storable((lead && `<p>${lead}</p>`) + (/<\/\w+>/.test(text) ? text : toAnswer(text)))),
    title,
  );
  const withheld = [record, ...groups].map(desk.withheld).find(Boolean);
  const notes = [
    ...describeLeftOut(body.leftOut),
    ...(title ? [] : ['The export lists it without a title.']),
    ...(isYes(record.hasDraft) ? ['Its unpublished changes are not in the export.'] : []),
    ...('body' in record || 'text' in record ? [] : ['The export lists it without its text.']),
  ];
  return {
    key: `${desk.format}:${stringOf(record.id) || title}`,
    id,
    source: oldPath ?? path,
    path,
    title,
    slug: stringOf(record.slug) || nameOf(oldPath ?? '').replace(/^\d+-?/, '') || title,
    section: groups.map(({ name }) => storable(stringOf(name))),
    body,
    // The help desks answer to the number alone, too.
    oldPaths: oldPath ? [...new Set([oldPath, oldPath.replace(/(\/\d+)-[^/]*$/, '$1')])] : [],
    ...(withheld && { withheld }),
    tags: listOf(record.label_names ?? record.keywords)
      .flatMap((tags) => stringOf(tags).split(','))
      .map(collapseSpace)
      .filter(Boolean),
    notes,
  };
}

function publicUrlOf({ html_url, publicUrl, url }: Fields): string {
  return stringOf(html_url ?? publicUrl ?? url);
}

/** The articles of a help desk's export. Other archives have none. */
export async function collectExport(archive: Archive): Promise<Collection & { format: ArchiveFormat }> {
  const found: Found[] = [];
  const groups: Fields[] = [];
  const notes: string[] = [];
  for (const path of archive.paths.filter((each) => RECORD_FILE.test(each))) {
    const bytes = await archive.read(path);
    try {
      walkJson(readRecords(path, bytes), (record) => {
        const desk = HELP_DESKS.find(({ isArticle }) => isArticle(record));
        if (desk) found.push({ record, path, desk });
        else if (stringOf(record.id) && stringOf(record.name)) groups.push(record);
        return desk !== undefined;
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notes.push(`${path} was left out. ${error.message}`);
    }
  }
  const [first] = found;
  if (!first) return { format: 'files', articles: [], roots: [], origin: undefined, notes };
  const byId = groupBy(groups, ({ id }) => [stringOf(id)]);

  function groupsAround(record: Fields, desk: HelpDesk, depth = 0): Fields[] {
    // Zendesk counts sections and categories apart, so one of each may have the same id.
    const alike = byId.get(stringOf(desk.parentOf(record))) ?? byId.get(stringOf(record.collectionId)) ?? [];
    const isCategoryWanted = depth > 0 && !record.parent_section_id;
    const parent =
      alike.find((group) => 'category_id' in group !== isCategoryWanted) ??
      alike.find((group) => group !== record);
    return parent && depth < MAX_LEVELS ? [...groupsAround(parent, desk, depth + 1), parent] : [];
  }

  // An article may be both in a list, without its text, and in a file of its own. Of its languages, the first is taken.
  const versions = [...groupBy(found, ({ record }) => [stringOf(record.id) || record]).values()];
  const chosen = versions.map(
    (all) => all.find(({ record }) => record.body ?? record.text) ?? all[0] ?? first,
  );
  const placed = chosen.map((each) => ({ each, around: groupsAround(each.record, each.desk) }));
  const groupOrder = new Map(Array.from(groups, (group, index) => [group, index]));
  const positionOf = ({ position, order }: Fields): number => Number(position ?? order) || 0;
  const ranks = ({ each, around }: (typeof placed)[number]): number[] => [
    ...around.flatMap((group) => [1, positionOf(group), groupOrder.get(group) ?? 0]),
    0,
    positionOf(each.record),
  ];
  placed.sort((a, b) => {
    const other = ranks(b);
    return (
      ranks(a)
        .map((rank, index) => rank - (other[index] ?? 0))
        .find(Boolean) ?? 0
    );
  });
  if (groups.length === 0) notes.push('The export does not name its sections, so the articles have none.');
  if (versions.some((all) => new Set(all.map(({ record }) => record.locale)).size > 1))
    notes.push('Of articles in several languages, only the first was read.');

  return {
    format: first.desk.format,
    articles: placed.map(({ each, around }) => toUnlinked(each, around)),
    roots: [''],
    origin: found.map(({ record }) => originOf(publicUrlOf(record))).find(Boolean),
    notes,
  };
}
