import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { createClient, type Owner, ok } from '../../../../test/support/client.ts';
import { ALLOW_LOOPBACK } from '../../../../test/support/website.ts';
import { serveWebsite } from '../../../../test/support/websites/index.ts';

const askwell = sharedAskwell(ALLOW_LOOPBACK);
const start = async (owner: Owner, step: string, body: object) =>
  (await ok(owner.post(`/api/website/${step}`, body))).jobId;
const run = async (owner: Owner, step: string, body: object) => owner.finish(await start(owner, step, body));
const cardsOf = async (owner) => (await ok(owner.get('/api/content-cards'))).contentCards;
const draftsOf = async (owner) =>
  (await ok(owner.get('/api/faqs'))).map(({ question, answer, status }) => ({ question, answer, status }));

const page = (
  title: string,
  content: string,
) => `<html lang="en"><head><title>${title} | Fern &amp; Field</title>
  <link rel="stylesheet" href="/site.css"></head><body>
  <header><a href="/"><img src="/logo.png" alt="Fern &amp; Field"></a><nav><a href="/faq">FAQ</a> <a href="/spring">Spring</a> <a href="/gone">Old</a></nav></header>
  <main><h1>${title}</h1>${content}</main>
  <footer><p>14 Mill Lane, Leeds LS1 4AP</p><p>Phone: 0113 496 0001</p></footer></body></html>`;

async function openShop() {
  const site = await serveWebsite({
    '/': page('Welcome', '<p>We grow all of our plants in the valley, and we send them to you by post.</p>'),
    '/faq': page('FAQ', '<h2>Do you ship to Ireland?</h2><p>Yes, we ship to Ireland in 5 days.</p>'),
    '/spring': page(
      'Spring',
      '<p>The first ferns are ready in April.</p><ol class="comments"><li>Lovely! Email me at kim@mail.example</li></ol>',
    ),
    '/site.css': 'body { color: #222 } :root { --color-primary: #2f6b3a }',
  });
  onTestFinished(site.close);
  return site;
}

test('one press gives the cards and drafts of scan, read and generate, and offers the brand', async () => {
  const [site, owner, program] = [await openShop(), await askwell.owner(), await askwell.owner()];
  const { state, result } = await run(owner, 'draft', { url: site.url });
  expect(state).toBe('done');
  expect(result).toMatchObject({
    stage: 'drafting',
    pagesRead: 3,
    brand: {
      pageName: 'Fern & Field',
      language: 'en',
      accentColor: '#2f6b3a',
      logo: expect.stringMatching(/^\/uploads\//),
    },
  });
  const drafts = await draftsOf(owner);
  expect(drafts).toContainEqual({
    question: 'Do you ship to Ireland?',
    answer: expect.stringContaining('5 days'),
    status: 'draft',
  });
  expect(result.generation.created).toBe(drafts.length);

  const { pages } = (await run(program, 'scan', { url: site.url })).result;
  await run(program, 'read', { urls: pages.filter(({ suggested }) => suggested).map(({ url }) => url) });
  await program.generate();
  const texts = async (owner) => (await cardsOf(owner)).map(({ title, detail }) => [title, detail]);
  expect(await texts(program)).toEqual(await texts(owner));
  expect(await draftsOf(program)).toEqual(drafts);

  expect((await ok(owner.get(`/api/meta-data?publicId=${owner.publicId}`))).pageName).not.toBe(
    'Fern & Field',
  );
  await owner.settings(result.brand);
  expect(await ok(owner.get(`/api/meta-data?publicId=${owner.publicId}`))).toMatchObject(result.brand);
});

test("a stranger's mail address in a comment reaches no card and no draft", async () => {
  const [site, owner] = [await openShop(), await askwell.owner()];
  await run(owner, 'draft', { url: site.url });
  const written = JSON.stringify([await cardsOf(owner), await draftsOf(owner)]);
  expect(written).toContain('ready in April');
  expect(written).not.toContain('kim@');
});

test.each([
  ['is down', (response) => response.writeHead(503).end(), 'error 503'],
  ['is empty', '<html><body></body></html>', 'empty'],
  ['needs JavaScript', '<div id="root"></div><script src="/app.js"></script>', 'JavaScript'],
])('a site that %s gets a clear message, and its cards stay', async (_, home, message) => {
  const [site, owner, newcomer] = [await openShop(), await askwell.owner(), await askwell.owner()];
  await run(owner, 'draft', { url: site.url });
  const texts = async () => (await cardsOf(owner)).map(({ detail }) => detail);
  const before = await texts();
  site.pages['/'] = home;
  for (const who of [newcomer, owner])
    expect(await run(who, 'draft', { url: site.url })).toMatchObject({
      state: 'failed',
      error: expect.stringContaining(message),
    });
  expect(await texts()).toEqual(before);
  expect(await cardsOf(newcomer)).toEqual([]);
});

/** Starts the job and lets it run until it waits for the last page. */
async function stopInTheMiddle(owner: Owner) {
  const site = await openShop();
  const spring = site.pages['/spring'];
  let release = () => {};
  // The scan's visit is answered, and the reading's is held.
  site.pages['/spring'] = (response) => {
    release = site.hold('/spring');
    response.writeHead(200, { 'content-type': 'text/html' }).end(spring);
  };
  const jobId = await start(owner, 'draft', { url: site.url });
  await expect
    .poll(async () => (await ok(owner.get(`/api/jobs/${jobId}`))).result, { timeout: 30_000 })
    .toMatchObject({ stage: 'reading', pagesRead: 2 });
  return { site, jobId, release };
}

test('a second press joins the running job, and cancelling keeps what was read', async () => {
  const owner = await askwell.owner();
  const { site, jobId, release } = await stopInTheMiddle(owner);
  expect(await start(owner, 'draft', { url: site.url })).toBe(jobId);
  await ok(owner.post(`/api/jobs/${jobId}/cancel`));
  release();
  expect(await owner.finish(jobId)).toMatchObject({ state: 'cancelled', result: { pagesRead: 2 } });
  expect(await cardsOf(owner)).toHaveLength(2);
});

test('after a restart in the middle the job ends, with every card once', async () => {
  const first = await startAskwell(ALLOW_LOOPBACK);
  const owner = await first.owner();
  const { jobId, release } = await stopInTheMiddle(owner);
  await first.stop();
  release();
  const again = createClient((await startAskwell(first.settings)).url, owner.cookie());
  await expect
    .poll(async () => (await ok(again.get(`/api/jobs/${jobId}`))).state, { timeout: 30_000 })
    .toBe('done');
  expect((await cardsOf(again)).map(({ title }) => title)).toEqual([
    'Welcome',
    'FAQ',
    'Spring',
    'Business details',
  ]);
  expect((await draftsOf(again)).filter(({ question }) => question.includes('Ireland'))).toHaveLength(1);
});
