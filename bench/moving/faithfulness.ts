// Compares drafts with the files that they came from. The files are read here by rules of thumb, and not by the
// reader that is being measured.
import { posix } from 'node:path';
import { createHeadingIds } from '../../src/contract/heading-ids.ts';
import { htmlToText } from '../../src/server/engine/reading/plain-text.ts';
import { figure, overlap, wordsIn } from '../reading/scores.ts';

export interface Draft {
  id: number;
  /** The path of its file. */
  path: string;
  question: string;
  answer: string;
}

const FENCE = /^([ \t]*(?:`{3,}|~{3,})).*\n[\s\S]*?^\1/gm;
/** What a reader of the old site did not see as prose. Labels in quotes and brackets stay. */
const NOT_PROSE = [
  /^---\n[\s\S]*?\n---\n/g,
  FENCE,
  /<(style|script)\b[\s\S]*?<\/\1>/g,
  /<!--[\s\S]*?-->|\{\/\*[\s\S]*?\*\/\}|\{%.*?%\}|\{[:#. ][^}\n]*\}/g,
  /^(?:import|export) .*[;'"]$|^ *\[[^\]^]+\]:\s*\S+.*/gm,
  /!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])?|(?<=\])(?:\([^)]*\)|\[[^\]]*\])|\[\^[^\]]+\]/g,
  /<\/?[A-Za-z][^<>]*>|&#?\w+;|:[a-z]+[-_][\w-]+:/g,
  /^ *(?::{3,}|!!!|\?\?\?\+?) ?\w*(?: inline(?: end)?)?|^[ >]*(?:\d+\.|[-*] \[[ x]\]) /gm,
  /\b_+|_+\b/g,
];
const RAW_MARKUP =
  /^(?::::|!!! |\?\?\?|=== "|#{1,6} |import \S+ from ['"]|--8<--|\|.*\|$)|\{[%#:]|\{ ?[.#]\w|\{\/\*|<\/?[a-z]+[ />]|\]\(|\]\[|\[\^|\*\*|```|:[a-z]+-[a-z-]+:|\+\+\w.*\+\+/gim;

function proseOf(source: string): string {
  return NOT_PROSE.reduce((text, pattern) => text.replace(pattern, ' '), source);
}

function withoutCode(html: string): string {
  return html.replace(/<(pre|code)\b.*?<\/\1>/gs, ' ');
}

/** How many of the pictures that the file shows are in the set. */
function picturesThere(source: string, path: string, paths: string[]): number {
  const shown =
    source.replace(FENCE, '').match(/(?<=\]\(|\ssrc="|\]: )[^\s")]+\.(?:png|jpe?g|gif|webp)/g) ?? [];
  return shown.filter((src) =>
    paths.some((each) => (src.startsWith('/') ? each.endsWith(src) : each === posix.join(path, '..', src))),
  ).length;
}

function deadLinks({ id, answer }: Draft, drafts: Draft[]): string[] {
  return Array.from(
    answer.matchAll(/href="(?!https?:|mailto:|tel:)([^"]*)"/g),
    ([, href = '']) => href,
  ).filter((href) => {
    const [, target = id, anchor] = /^(?:#faq-(\d+))?(?:[#:](.+))?$/.exec(href) ?? [href, '0'];
    const headings = drafts.find((draft) => draft.id === Number(target))?.answer.matchAll(/<h\d.*?<\/h\d>/gs);
    const ids = Array.from(headings ?? [], ([html]) => htmlToText(html)).map(createHeadingIds());
    return !headings || (anchor !== undefined && !ids.includes(decodeURIComponent(anchor)));
  });
}

/** The other articles of the set that the file links to and its draft does not. */
function lostLinks(source: string, { path, answer }: Draft, drafts: Draft[]): string[] {
  const written = source.replace(FENCE, '').match(/(?<=\]\(|\]: )[^\s):#]+\.mdx?/g) ?? [];
  return written.filter((href) => {
    const target = drafts.find(
      (draft) => draft.path === posix.join(href.startsWith('/') ? '.' : `${path}/..`, href),
    );
    return target && target.path !== path && !answer.includes(`#faq-${target.id}`);
  });
}

/** Prints what is amiss in each article, and gives the figures for the set. */
export function compare(files: Record<string, Buffer>, drafts: Draft[]): string {
  const paths = Object.keys(files);
  const articles = paths.filter((path) => /\.mdx?$/.test(path));
  const sum = {
    single: 0,
    words: 0,
    arrived: 0,
    worst: 1,
    there: 0,
    copied: 0,
    raw: 0,
    links: 0,
    dead: 0,
    lost: 0,
  };
  for (const path of articles) {
    const source = String(files[path]);
    const own = drafts.filter((draft) => draft.path === path);
    const [draft = { id: 0, path, question: '', answer: '' }] = own;
    const prose = proseOf(source);
    const { recall } = overlap(
      `${draft.question} ${htmlToText(draft.answer.replace(/<pre.*?<\/pre>/gs, ' '))}`,
      prose,
    );
    const raw = htmlToText(withoutCode(draft.answer)).match(RAW_MARKUP) ?? [];
    const [dead, lost] = [deadLinks(draft, drafts), lostLinks(source, draft, drafts)];
    sum.single += Number(own.length === 1);
    sum.words += wordsIn(prose).length;
    sum.arrived += recall * wordsIn(prose).length;
    sum.worst = Math.min(sum.worst, recall);
    sum.there += picturesThere(source, path, paths);
    sum.copied += draft.answer.match(/<img /g)?.length ?? 0;
    sum.raw += raw.length;
    sum.links += draft.answer.match(/href="#/g)?.length ?? 0;
    sum.dead += dead.length;
    sum.lost += lost.length;
    if (recall < 0.99 || raw.length + dead.length + lost.length > 0)
      console.log(`  ${path}: prose ${figure(recall)}`, ...raw, ...dead, ...lost);
  }
  return [
    `${sum.single} of ${articles.length} articles are one draft each (${drafts.length} drafts)`,
    `prose ${figure(sum.arrived / sum.words)} of ${sum.words} words (worst article ${figure(sum.worst)})`,
    `${sum.copied} of ${sum.there} pictures`,
    `${sum.raw} pieces of raw markup`,
    `${sum.links} links within the set, ${sum.dead} dead and ${sum.lost} lost`,
  ].join('; ');
}
