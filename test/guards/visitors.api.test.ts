import { beforeAll, expect, test } from 'vitest';
import { describeRoutes, type Route } from '../support/api-document.ts';
import { sharedAskwell } from '../support/askwell.ts';
import { type Owner, ok } from '../support/client.ts';
import { atHost } from '../support/hosts.ts';
import { PNG } from '../support/pictures.ts';
import { sampleRequest } from './sample-request.ts';

// Walks every route as a visitor of a private site, and of a site's own domain. A new route is covered by itself,
// unless it names no site: then somebody must decide that it gives none away, and list it here.

const ABOUT_NO_SITE = [
  /^GET \/(?:assets\/\*|fonts\/\*|banners\/\*|favicon\.svg|embed(?:-on-use)?\.js|robots\.txt|sitemap\.xml)$/,
  /^GET \/api\/(?:health|openapi\.json|installation|join|domains\/known)$/,
  /^POST \/api\/(?:signup|signin|signout|join|forgot-password|reset-password)$/,
  /^POST \/unsubscribe$/,
  // The dashboard's screens.
  /^GET \/[a-z-]*$/,
];
const SECRET = 'heliotrope';
const PASSWORD = 'open sesame';

const askwell = sharedAskwell();
let all: Route[];
let aboutSites: Route[];
let first: Owner;
let site: Owner;
let picture: string;
let faq: { id: number; slug: string };

function namesSite({ url, query, body }: Route) {
  return /^\/uploads\/|:publicId/.test(url) || [query, body].some((part) => part?.properties?.publicId);
}

/** Valid requests to the route, about the private site. */
function requests(route: Route) {
  const { publicId } = site;
  const named = {
    publicId,
    file: picture.split('/').at(-1),
    email: 'visitor@example.com',
    password: PASSWORD,
  };
  const [method, path, body] = sampleRequest(route, { id: faq.id, named }, { publicId, q: SECRET });
  const rests = path.includes('*') ? [faq.slug, `${faq.slug}.md`, 'sections', 'nothing'] : [''];
  return rests.map((rest) => [method, path.replace('*', rest), body] as const);
}

beforeAll(async () => {
  all = await describeRoutes(askwell);
  aboutSites = all.filter((route) => ['public', 'anyone'].includes(route.permission) && namesSite(route));
  [first, site] = [await askwell.owner(), await askwell.owner()];
  picture = (await ok(site.upload('/api/images', 'a.png', PNG))).url;
  faq = await site.addFaq({
    question: `What is ${SECRET}?`,
    answer: `<p>${SECRET}</p><img src="${picture}">`,
  });
  await site.settings({ pageName: SECRET });
  await first.settings({ domain: 'help.example.com' });
});

test("every visitor's route names its site, or is known to be about none", () => {
  const others = all.filter((route) => ['public', 'anyone'].includes(route.permission) && !namesSite(route));
  const undecided = others.filter(({ name }) => !ABOUT_NO_SITE.some((known) => known.test(name)));
  expect(undecided.map(({ name }) => name)).toEqual([]);
  expect(aboutSites.length).toBeGreaterThan(15);
});

test('a domain reaches no route about another site, and none that needs a session', async () => {
  const domain = atHost(askwell.url, 'help.example.com');
  const headers = { cookie: first.cookie() };
  for (const route of aboutSites) {
    for (const request of requests(route))
      expect.soft((await domain.call(...request, headers)).status, route.name).toBe(404);
  }
  for (const route of all.filter((route) => route.url.startsWith('/api/') && !aboutSites.includes(route))) {
    const { publicId, email } = first;
    const request = sampleRequest(
      route,
      { id: 1, named: { publicId, email, password: PASSWORD } },
      { publicId },
    );
    expect.soft((await domain.call(...request, headers)).status, route.name).toBe(404);
  }
});

test("every visitor's route of a private site is a 401 without the cookie, and is never cached with it", async () => {
  const walked = aboutSites.filter(({ url }) => url !== '/api/access').flatMap(requests);
  // Without a query too, which is what the fast path for cached pages answers.
  const bare = walked.filter(([method, path]) => method === 'GET' && !path.startsWith('/api/'));
  walked.push(...bare.map(([method, path]) => [method, path.split('?')[0], undefined] as const));
  const whilePublic: number[] = [];
  for (const request of walked) whilePublic.push((await askwell.visitor().call(...request)).status);

  await site.settings({ access: 'private', accessPassword: PASSWORD });
  const guest = askwell.visitor();
  await ok(guest.post('/api/access', { publicId: site.publicId, password: PASSWORD }));

  for (const [index, [method, path, body]] of walked.entries()) {
    const label = `${method} ${path}`;
    const admitted = await guest.call(method, path, body);
    expect.soft(admitted.status, label).toBe(whilePublic[index]);
    const refused = [await askwell.visitor().call(method, path, body), await first.call(method, path, body)];
    if (method === 'GET') {
      const etag = { 'if-none-match': admitted.headers.get('etag') ?? '*' };
      refused.push(await askwell.visitor().call('HEAD', path), await askwell.visitor().get(path, etag));
    }
    for (const { status, text } of refused) {
      expect.soft(status, label).toBe(401);
      // A form carries the address that was asked for.
      expect
        .soft(text.replace(/name="next" value="[^"]*"|<a href="[^"]*"/g, ''), label)
        .not.toContain(SECRET);
    }
    for (const { headers } of [admitted, ...refused]) {
      expect.soft(headers.get('cache-control'), label).toContain('private, no-store');
      expect.soft(headers.get('x-robots-tag'), label).toContain('noindex');
    }
  }
});
