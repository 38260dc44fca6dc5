import { gzipSync } from 'node:zlib';
import { LANGUAGE_CODES } from '../../src/contract/appearance.ts';
import { type Owner, ok, signUp } from '../../test/support/client.ts';
import { compareWithBare } from './support/cached-page.ts';
import { printTarget } from './support/compare.ts';
import { madeUpFaqs } from './support/content.ts';
import { startAskwell, withServers } from './support/servers.ts';

const CODE_BYTES = 12_000;
const FAQS = 1000;
const MOST_TIMES = 12;
const OTHERS = LANGUAGE_CODES.slice(1, 10);

/** Each language has words of its own, as real ones do. */
async function openSite(url: string, count: number, languages: string[]): Promise<Owner> {
  const owner = await signUp(url);
  await owner.settings({ languages });
  const faqs = madeUpFaqs(count, 1);
  const ids = await owner.addFaqs(faqs);
  for (const language of languages) {
    const translate = (html: string): string => html.replace(/(?<= )[a-z]+(?= )/g, `$&${language}`);
    for (const [at, { question, answer }] of faqs.entries()) {
      const translation = { question: translate(question), answer: translate(answer) };
      await ok(owner.put(`/api/faqs/${ids[at]}/translations/${language}`, translation));
    }
  }
  return owner;
}

/** The index is built by the first search. */
async function timeIndexing(owner: Owner): Promise<number> {
  const start = performance.now();
  await ok(owner.get(`/api/search?publicId=${owner.publicId}&q=order`));
  return Math.round(performance.now() - start);
}

/** What a translated page weighs and how fast it is served, and what ten languages cost the index. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const askwell = track(await startAskwell({ SIGNUPS: 'open' }));
    const { url } = askwell;
    const small = await openSite(url, 50, OTHERS);
    const page = `/view/${small.publicId}/de`;
    const code = (await small.get(page)).text.match(/(?<=(?:src|href)=")\/[^"]+\.(?:js|css)(?=")/g) ?? [];
    let bytes = 0;
    for (const path of new Set(code)) bytes += gzipSync((await small.get(path)).text).length;
    printTarget('Script and CSS, gzipped', `${bytes} bytes`, `under ${CODE_BYTES}`, bytes < CODE_BYTES);

    // The first index also starts the thread.
    await timeIndexing(small);
    const one = await timeIndexing(await openSite(url, FAQS, []));
    const ten = await timeIndexing(await openSite(url, FAQS, OTHERS));
    printTarget(
      `Word index of ${FAQS} FAQs, ten languages to one`,
      `${ten} to ${one} ms, ${(ten / one).toFixed(1)}`,
      `at most ${MOST_TIMES}`,
      ten <= MOST_TIMES * one,
    );
    await compareWithBare(askwell, page, 'A German page of 50 FAQs');
  });
}
