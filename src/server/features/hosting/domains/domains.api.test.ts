import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../../test/support/client.ts';
import { atHost } from '../../../../../test/support/hosts.ts';
import { startNameServer } from '../../../../../test/support/name-server.ts';
import { PNG } from '../../../../../test/support/pictures.ts';
import { addSite, joinSite } from '../../../../../test/support/sites.ts';

const dns = await startNameServer();
afterAll(dns.close);
const askwell = sharedAskwell({
  PUBLIC_URL: 'https://askwell.example',
  SIGNUPS: 'open',
  DNS_SERVERS: dns.address,
});
let first: Owner;
beforeAll(async () => {
  first = await askwell.owner();
});

const at = (host: string) => atHost(askwell.url, host);
const known = async (domain: string) =>
  (await askwell.visitor().get(`/api/domains/known?domain=${domain}`)).status;

function prove(domain: string, { publicId }: { publicId: string }) {
  dns.records.push({ type: 'TXT', name: `_askwell.${domain}`, data: ['askwell-site=', publicId] });
}

async function ownerAt(domain: string) {
  const owner = await askwell.owner();
  prove(domain, owner);
  await owner.settings({ domain });
  return owner;
}

describe('serving', () => {
  test('a domain gets its site at the root, with all that a page needs', async () => {
    const owner = await ownerAt('help.bikes.example');
    const { publicId } = owner;
    const { url: picture } = await ok(owner.upload('/api/images', 'a.png', PNG));
    const faq = await owner.addFaq({ answer: `<p>Yes, in 5 days.</p><img src="${picture}">` });
    const site = at('help.bikes.example');

    // Each is asked for on the installation first, so that a copy made for the wrong host would show.
    for (const [there, here] of [
      [`/view/${publicId}`, '/'],
      [`/demo/${publicId}`, `/demo/${publicId}`],
    ]) {
      const onInstallation = await askwell.visitor().get(there);
      const onDomain = await site.get(here);
      for (const { text } of [onInstallation, onDomain]) {
        expect(text).toContain('Do you ship to Canada?');
        expect(text).toContain('<link rel="canonical" href="https://help.bikes.example/"');
      }
      expect(onInstallation.text).toContain(`href="/view/${publicId}`);
      expect(onDomain.text).not.toContain('/view/');
    }

    const files = [...(await site.get('/')).text.matchAll(/(?:href|src)="(\/[^"#]*)/g)].map(
      ([, path]) => path,
    );
    expect(files).toContain(picture);
    for (const path of new Set(files)) expect.soft((await site.get(path)).status, path).toBe(200);
    expect((await site.get('/robots.txt')).text).toContain('Sitemap: https://help.bikes.example/sitemap.xml');
    expect((await site.get('/sitemap.xml')).text).toContain('<loc>https://help.bikes.example/</loc>');
    expect((await at('HELP.Bikes.example.:8080').get('/?keyword=')).text).toContain('Do you ship');

    expect((await site.get(`/api/search?publicId=${publicId}&q=canada`)).body.results).toMatchObject([
      { id: faq.id },
    ]);
    const chat = await ok(
      site.post('/api/chat', { publicId, visitorId: 'v', message: 'Do you ship to Canada?' }),
    );
    expect(chat.content).toContain('5 days');
    expect(faq.url).toBe(`https://help.bikes.example/${faq.slug}`);
    expect(chat.sources[0].url).toBe(faq.url);
    expect((await site.get(`/${faq.slug}`)).text).toContain(`<link rel="canonical" href="${faq.url}"`);
    await ok(owner.put(`/api/faqs/${faq.id}`, { slug: 'canada' }));
    expect((await site.get(`/${faq.slug}`)).headers.get('location')).toBe('/canada');
  });

  test('it gets no screen of the dashboard, no draft and nothing of another site', async () => {
    const owner = await ownerAt('help.tea.example');
    await owner.addFaq({ question: 'Is this a draft?', status: 'draft' });
    const { url: picture } = await ok(first.upload('/api/images', 'a.png', PNG));
    await ok(askwell.visitor().get(`/view/${first.publicId}`));
    const site = at('help.tea.example');
    const headers = { accept: 'text/html', cookie: owner.cookie() };

    for (const path of [
      '/settings',
      '/join',
      '/api/nothing',
      '/view/sample',
      `/view/${first.publicId}`,
      picture,
    ]) {
      const { status, text } = await site.get(path, headers);
      expect.soft(status, path).toBe(404);
      expect.soft(text, path).not.toContain('id="root"');
    }
    expect((await site.get(`/api/faqs?publicId=${owner.publicId}`, headers)).body).toEqual([]);
    expect((await at('unknown.example').get('/')).text).toContain('id="root"');
  });

  test('a private site asks for its password at its domain', async () => {
    const owner = await ownerAt('staff.tea.example');
    await owner.addFaq();
    await owner.settings({ access: 'private', accessPassword: 'open sesame' });
    const site = at('staff.tea.example');

    expect(await site.get('/?page=1')).toMatchObject({ status: 401, text: /name="next" value="\/\?page=1"/ });
    expect((await site.get('/robots.txt')).text).toBe('User-agent: *\nDisallow: /\n');
    const { headers } = await site.post('/api/access', { publicId: owner.publicId, password: 'open sesame' });
    const cookie = `theme=dark; ${headers.get('set-cookie')?.split(';')[0]}`;
    expect((await site.get('/', { cookie })).text).toContain('Do you ship to Canada?');
  });

  test('a domain that is changed or removed stops at once', async () => {
    const site = await addSite(first);
    const set = (domain: string | null) => ok(site.put('/api/MetaData', { domain }));
    const canonical = async () =>
      /rel="canonical" href="([^"]*)/.exec((await askwell.visitor().get(`/view/${site.publicId}`)).text)?.[1];

    expect(await known('one.example')).toBe(404);
    await set('one.example');
    expect([await known('one.example'), await canonical()]).toEqual([200, 'https://one.example/']);
    await set('two.example');
    expect([await known('one.example'), await known('two.example')]).toEqual([404, 200]);
    await set(null);
    expect(await known('two.example')).toBe(404);
    expect(await canonical()).toBe(`https://askwell.example/view/${site.publicId}`);
    expect(await known('askwell.example')).toBe(200);

    const { lines } = await ok(site.get('/api/activity'));
    expect(lines.slice(0, 2)).toMatchObject([
      { type: 'domain.removed', label: 'two.example' },
      { type: 'domain.set', label: 'two.example' },
    ]);
  });
});

describe('claiming', () => {
  test('any account but the first must prove its domain, and a mere claim blocks nobody', async () => {
    const [squatter, owner] = [await askwell.owner(), await askwell.owner()];
    const domain = 'help.shoes.example';
    const states = async (who: Owner) =>
      (await ok(who.get('/api/domains/setup'))).setup.records.map(({ state }) => state);
    for (const who of [squatter, owner]) await ok(who.put('/api/domains/setup', { domain }));

    const refused = await owner.put('/api/MetaData', { domain, pageName: 'Shoes' });
    expect(refused.status).toBe(403);
    expect(refused.body.message).toContain(
      `named _askwell.${domain}, with the value askwell-site=${owner.publicId}`,
    );
    expect((await ok(owner.get(`/api/meta-data?publicId=${owner.publicId}`))).pageName).toBe('Help');
    expect([await known(domain), await states(owner)]).toEqual([404, ['missing', 'missing']]);

    prove(domain, owner);
    dns.records.push({ type: 'CNAME', name: domain, data: 'Askwell.example' });
    expect([await states(owner), await states(squatter)]).toEqual([
      ['found', 'found'],
      ['found', 'different'],
    ]);
    expect((await squatter.put('/api/MetaData', { domain })).status).toBe(403);

    dns.failing = true;
    expect(await states(owner)).toEqual(['unknown', 'unknown']);
    expect((await owner.put('/api/MetaData', { domain })).body.message).toContain('did not answer');
    dns.failing = false;
    expect((await owner.settings({ domain })).settings.domain).toBe(domain);
  });

  test("an address record counts where it is the installation's", async () => {
    const owner = await ownerAt('hats.example');
    const setup = async () => (await ok(owner.get('/api/domains/setup'))).setup;
    const own = { type: 'A', name: 'hats.example', data: '192.0.2.9' };
    dns.records.push({ type: 'A', name: 'askwell.example', data: '192.0.2.1' }, own);
    expect(await setup()).toMatchObject({
      inUse: true,
      addresses: ['192.0.2.1'],
      records: [{ state: 'different' }],
    });
    own.data = '192.0.2.1';
    expect((await setup()).records).toMatchObject([{ state: 'found' }]);
  });

  test('an international name is served under its Punycode, and shown in its own letters', async () => {
    const site = await addSite(first);
    const { settings } = await ok(site.put('/api/MetaData', { domain: ' Hilfe.Bücher.example. ' }));
    expect(settings.domain).toBe('hilfe.xn--bcher-kva.example');
    expect((await at(settings.domain).get('/')).text).toContain(site.publicId);
    expect((await ok(site.get('/api/domains/setup'))).setup.spelling).toBe('hilfe.bücher.example');
  });

  test("what is no domain, another site's or the installation's is refused", async () => {
    await ownerAt('taken.example');
    const refusal = async (domain: string) => {
      const { status, body } = await first.put('/api/MetaData', { domain });
      return `${status} ${body.message}`;
    };
    const noDomains = ['https://a.example', 'a.example/help', 'a.example:80', 'a b.example', 'localhost'];
    for (const domain of [...noDomains, '10.0.0.1', '*.a.example', '-a.example', 'a..example'])
      expect.soft(await refusal(domain), domain).toMatch(/^400 Please give a domain such as/);
    expect(await refusal('TAKEN.example')).toMatch(/^409 .* another site/);
    expect(await refusal('askwell.example')).toMatch(/^409 .* Askwell itself/);
    const throughAlias = at('alias.example').call(
      'PUT',
      '/api/MetaData',
      { domain: 'alias.example' },
      { cookie: first.cookie() },
    );
    expect((await throughAlias).status).toBe(409);
  });

  test('of two sites that take a domain at the same moment, one gets it', async () => {
    const sites = [await addSite(first), await addSite(first)];
    const replies = await Promise.all(
      sites.map((site) => site.put('/api/MetaData', { domain: 'race.example' })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('a colleague may send the settings back as they are, but change neither domain nor access', async () => {
    const owner = await ownerAt('team.example');
    const colleague = await joinSite(await askwell.owner(), owner, 'colleague');
    const settings = await ok(colleague.get(`/api/meta-data?publicId=${owner.publicId}`));
    await ok(colleague.put('/api/MetaData', { ...settings, pageName: 'Team' }));
    for (const change of [{ domain: null }, { access: 'private' }, { accessPassword: 'open sesame' }])
      expect.soft((await colleague.put('/api/MetaData', change)).status).toBe(403);
  });
});
