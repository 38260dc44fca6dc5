import { gzipSync } from 'node:zlib';
import { type Owner, ok, signUp } from '../../test/support/client.ts';
import { printTarget } from './support/compare.ts';
import { madeUpFaqs } from './support/content.ts';
import { startAskwell, withServers } from './support/servers.ts';

const CODE_BYTES = 12_000;
const ANSWERS_A_SECTION = 20;
const SAMPLED_PAGES = 500;

async function load(address: string): Promise<string> {
  const response = await fetch(address, { headers: { 'accept-encoding': 'br' } });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.text();
}

async function openSite(url: string, answers: number): Promise<Owner> {
  const owner = await signUp(url);
  const sections: string[] = [];
  while (sections.length < answers / ANSWERS_A_SECTION)
    sections.push((await ok(owner.post('/api/sections', { name: `Section ${sections.length + 1}` }))).id);
  await owner.addFaqs(
    madeUpFaqs(answers, 1).map((faq, at) => ({ ...faq, sectionId: sections[at % sections.length] })),
  );
  return owner;
}

async function timeLoading(addresses: string[]): Promise<number> {
  const start = performance.now();
  for (const address of addresses) await load(address);
  return Math.round(performance.now() - start);
}

/** What a large site's pages weigh, and what one edit costs. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const { url } = track(await startAskwell({ SIGNUPS: 'open' }));
    const [small, large] = [await openSite(url, 100), await openSite(url, 10_000)];
    const smallHome = await load(`${url}/view/${small.publicId}`);
    const firstView = await timeLoading([`${url}/view/${large.publicId}`]);
    const largeHome = await load(`${url}/view/${large.publicId}`);
    const [light, heavy] = [Buffer.byteLength(smallHome), Buffer.byteLength(largeHome)];
    printTarget(
      'Home page of 10,000 answers to that of 100',
      `${heavy} to ${light} bytes, ${(heavy / light).toFixed(2)}`,
      'at most 2',
      heavy <= 2 * light,
    );

    const faqs: { id: number; url: string }[] = (await large.faqs()).slice(0, SAMPLED_PAGES);
    const pages = faqs.map((faq) => url + new URL(faq.url).pathname);
    const code = (await load(pages[0] ?? '')).match(/(?<=(?:src|href)=")\/[^"]+\.(?:js|css)(?=")/g) ?? [];
    let bytes = 0;
    for (const path of new Set(code)) bytes += gzipSync(await load(url + path)).length;
    printTarget('Script and CSS, gzipped', `${bytes} bytes`, `under ${CODE_BYTES}`, bytes < CODE_BYTES);

    const rendered = await timeLoading(pages);
    const cached = await timeLoading(pages);
    await ok(large.put(`/api/faqs/${faqs[0]?.id}`, { answer: '<p>Edited.</p>' }));
    const editedView = await timeLoading(pages.slice(0, 1));
    const afterEdit = await timeLoading(pages);
    console.table({
      'The first page of 10,000 answers': { 'ms, never seen': firstView, 'ms, after one edit': editedView },
      [`${SAMPLED_PAGES} answers' pages`]: {
        'ms, never seen': rendered,
        'ms, after one edit': afterEdit,
        'ms, cached': cached,
      },
    });
  });
}
