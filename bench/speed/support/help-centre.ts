import type { Files } from '../../../test/support/archives.ts';
import { jpegOf } from '../../../test/support/pictures.ts';
import { madeUpFaqs } from './content.ts';

const PARTS_AN_ARTICLE = 8;
const PICTURE_BYTES = 30_000;

/** A Docusaurus site. Each article has headings, a callout, a table, a link to the next and a picture of its own. */
export function helpCentre(count: number): Files {
  const pathOf = (at: number): string => `topic-${at % 40}/article-${at}.mdx`;
  const files: Files = { 'docusaurus.config.js': 'export default { title: "Help" };' };
  for (let at = 0; at < count; at++) {
    const parts = madeUpFaqs(PARTS_AN_ARTICLE, at + 1).map(
      ({ question, answer }) => `## ${question}\n\n${answer.replace(/<[^>]*>/g, ' ').trim()}`,
    );
    files[`static/img/${at}.jpg`] = jpegOf(PICTURE_BYTES);
    files[`docs/${pathOf(at)}`] = [
      `---\ntitle: Article ${at}\n---`,
      ...parts,
      ':::warning\nMind the **gap**.\n:::',
      '| Plan | Price |\n| --- | --- |\n| Small | 5 |\n| Large | 9 |',
      `![A screen](/img/${at}.jpg)\n\nRead [the next one](../${pathOf((at + 1) % count)}).`,
    ].join('\n\n');
  }
  return files;
}

/** Gives the seconds of each stage and of all, and how many different states of progress were seen. */
