import { LANGUAGE_CODES } from '../../../../contract/appearance.ts';
import { faqLink, linkedFaqIds, resolveFaqLinks } from '../../../../contract/faq-links.ts';
import type { Faq } from '../../../../contract/faqs.ts';
import { picturePathsIn } from '../../../../contract/pictures.ts';
import type { Section } from '../../../../contract/sections.ts';
import { toSlug } from '../../../../contract/slugs.ts';
import type { Translation } from '../../../../contract/translations.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import type { ZippedFile } from '../../../platform/files/zip.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { streamFaqs } from '../../faqs/faqs.service.ts';
import { listMerges } from '../../faqs/merges.service.ts';
import { listSections } from '../../faqs/sections/sections.service.ts';
import { streamCards } from '../../knowledge/cards.service.ts';
import { findUsableImage } from '../../sites/images.service.ts';
import { getSite, type Site } from '../../sites/sites.service.ts';
import {
  faqOriginal,
  labelOriginal,
  sectionOriginal,
  settingOriginals,
} from '../../translations/originals.service.ts';
import { findTranslations } from '../../translations/translations.service.ts';
import { listRedirects } from '../redirects/redirects.service.ts';
import { writeTexts } from '../tasks.ts';
import { FOLDERS, MANIFEST, type Manifest, pictureFile, README, VERSION } from './format.ts';
import type { Text } from './write.ts';

/** What has to be known of all FAQs before the first is written. */
interface Plan {
  site: Site;
  sections: Section[];
  paths: Map<number, string>;
  keywords: Set<string>;
}

async function plan(deps: Deps, scope: SiteScope): Promise<Plan> {
  const sections = await listSections(deps, scope);
  const folders = new Map<string | null, string>([[null, FOLDERS.articles]]);
  for (const { id, parentId, slug } of sections) folders.set(id, `${folders.get(parentId)}${slug}/`);
  const paths = new Map<number, string>();
  const keywords = new Set<string>();
  for await (const faqs of await streamFaqs(deps, scope)) {
    for (const { id, sectionId, slug, tags } of faqs) {
      paths.set(id, `${folders.get(sectionId) ?? FOLDERS.articles}${slug}.md`);
      for (const tag of tags) keywords.add(tag);
    }
  }
  return { site: await getSite(deps, scope), sections, paths, keywords };
}

function fieldsOf({
  language,
  title,
  status,
  flags,
  outdated,
  source,
}: Translation): Omit<Manifest['translations'][number], 'kind' | 'key' | 'body'> {
  return {
    title,
    language,
    status,
    flags: flags.filter(({ kind }) => kind !== 'stale'),
    source: outdated ? source : undefined,
  };
}

async function manifestOf(deps: Deps, { site, sections, keywords }: Plan): Promise<Manifest> {
  const { domain: _domain, access, ...settings } = site.settings;
  const originals = [
    ...sections.map(sectionOriginal),
    ...settingOriginals(site.settings),
    ...[...keywords].map((keyword) => labelOriginal('keyword', keyword)),
  ];
  const found = await findTranslations(deps, site, originals, LANGUAGE_CODES);
  const redirects = await listRedirects(deps, site.scope);
  return {
    site: site.scope.siteId,
    private: access === 'private',
    settings,
    sections: sections.map(({ url: _url, ...section }) => section),
    redirects: redirects.map(({ path, faqId, url }) => (faqId ? { path, faqId } : { path, url })),
    translations: originals.flatMap(({ kind, key }, at) =>
      (found[at] ?? []).map((one) => ({ kind, key, ...fieldsOf(one), body: one.body })),
    ),
  };
}

function faqText(faq: Faq, path: string): Text {
  const { question: title, id, status, order, tags, alternates, publishAt, expiresAt, sources, flags } = faq;
  const pinned = faq.pinned || undefined;
  return {
    path,
    fields: { title, id, status, order, tags, alternates, pinned, publishAt, expiresAt, sources, flags },
    html: faq.answer ?? '',
  };
}

async function* textsOf(deps: Deps, { site, paths }: Plan): AsyncGenerator<Text[]> {
  for await (const faqs of await streamFaqs(deps, site.scope)) {
    const found = await findTranslations(deps, site, faqs.map(faqOriginal), LANGUAGE_CODES);
    yield faqs.flatMap((faq, at) => [
      faqText(faq, paths.get(faq.id) ?? `${FOLDERS.articles}${faq.slug}.md`),
      ...(found[at] ?? []).map((one) => ({
        path: `${FOLDERS.translations}${one.language}/${faq.slug}.md`,
        fields: { ...fieldsOf(one), of: faq.id },
        html: one.body,
      })),
    ]);
  }
  let order = 0;
  for await (const cards of await streamCards(deps, site.scope, {})) {
    yield cards.map(({ id, title, url, useInChat, description, detail }) => ({
      path: `${FOLDERS.cards}${++order}-${toSlug(title) || 'card'}.md`,
      fields: { title, id, order, url, useInChat, description },
      html: detail,
    }));
  }
}

/** All of a site's content as the files of an archive, each made only when it is read. */
export async function* archiveFiles(deps: Deps, scope: SiteScope): AsyncGenerator<ZippedFile> {
  const planned = await plan(deps, scope);
  const manifest = JSON.stringify({ askwell: VERSION, ...(await manifestOf(deps, planned)) }, null, 2);
  yield { name: MANIFEST, content: `${manifest}\n` };

  const pictures = new Set(picturePathsIn(manifest));
  const merges = await listMerges(deps, scope);
  let part = 0;
  for await (const batch of textsOf(deps, planned)) {
    const texts = batch.map((text) => ({
      ...text,
      html: resolveFaqLinks(text.html, (id) => faqLink(merges.get(id) ?? id)),
    }));
    for (const path of picturePathsIn(JSON.stringify(texts))) pictures.add(path);
    const linked = texts.flatMap(({ html }) => linkedFaqIds(html));
    const { files, formatting } = await writeTexts(
      texts,
      new Map(linked.map((id) => [id, planned.paths.get(id)])),
    );
    yield* files;
    yield { name: `${FOLDERS.formatting}${++part}.json`, content: JSON.stringify(formatting, null, 1) };
  }

  const lost: string[] = [];
  for (const path of pictures) {
    const image = await findUsableImage(deps, scope, path);
    if (image) yield { name: pictureFile(path), content: image.bytes };
    else lost.push(pictureFile(path));
  }
  const losses = lost.length > 0 ? `\nThese pictures were lost before the export: ${lost.join(', ')}.\n` : '';
  yield { name: 'README.md', content: README + losses };
}
