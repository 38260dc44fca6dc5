import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { makeCertificate } from '../support/certificate.ts';
import { ok, signUp } from '../support/client.ts';
import { startProxy } from '../support/proxy.ts';
import { temporaryDatabase, temporaryFolder, temporaryServer } from '../support/temporary.ts';
import { shopPage } from '../support/website.ts';

/** An https server under an address that only the proxy reaches. */
async function startOutside() {
  const certificate = await makeCertificate();
  const paths: string[] = [];
  const server = createServer(certificate, ({ url = '' }, response) => {
    paths.push(url);
    response.writeHead(['/help', '/hook'].includes(url) ? 200 : 404, { 'content-type': 'text/html' });
    response.end(shopPage('Returns', '<p>Send it back within 30 days and we refund the full price.</p>'));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `https://127.0.0.2:${(server.address() as AddressInfo).port}`, paths, ca: certificate.file };
}

test('everything that goes out takes HTTPS_PROXY', async () => {
  const [proxy, outside] = [await startProxy(), await startOutside()];
  const { url } = await temporaryServer({
    ...(await temporaryDatabase()),
    HTTPS_PROXY: proxy.url,
    NODE_EXTRA_CA_CERTS: outside.ca,
    FETCH_ALLOW: '127.0.0.2',
    HF_ENDPOINT: outside.url,
    LLM_BASE_URL: `${outside.url}/v1`,
    LLM_MODEL: 'tiny',
    EMBEDDING_MODEL: 'maker/model',
    MODEL_CACHE_DIR: await temporaryFolder(),
  });
  const owner = await signUp(url);

  const scraped = await owner.post('/api/scrape-page', { url: `${outside.url}/help` });
  expect(scraped.text).toContain('within 30 days');
  await expect.poll(() => outside.paths).toContainEqual(expect.stringContaining('/maker/model/'));
  await ok(owner.post('/api/webhooks', { url: `${outside.url}/hook`, events: ['faq.published'] }));
  await owner.addFaq();
  await expect.poll(() => outside.paths).toContain('/hook');
  await owner.post('/api/ai/test-connection');
  expect(outside.paths).toContain('/v1/chat/completions');
});
