import { expect, test } from 'vitest';
import { makeCertificate } from '../support/certificate.ts';
import { createClient, ok, signUp } from '../support/client.ts';
import { type MailServerOptions, startMailServer, tokenIn } from '../support/mail-server.ts';
import { temporaryDatabase, temporaryServer } from '../support/temporary.ts';

const PASSWORD = 'p@ss/wörd:#1%';

/** Asks for a reset link from an Askwell whose mail server wants a password. */
async function askForLink(
  { password = PASSWORD, trusted = true, query = '' },
  options: MailServerOptions = {},
) {
  const certificate = await makeCertificate();
  const smtp = await startMailServer({ certificate, password: PASSWORD, ...options });
  const askwell = await temporaryServer({
    ...(await temporaryDatabase()),
    SMTP_URL: smtp.url.replace('//', `//help%40example.com:${encodeURIComponent(password)}@`) + query,
    LOG_LEVEL: 'warn',
    ...(trusted && { NODE_EXTRA_CA_CERTS: certificate.file }),
  });
  const { email } = await signUp(askwell.url);
  const visitor = createClient(askwell.url);
  await ok(visitor.post('/api/forgot-password', { email }));
  return { ...smtp, visitor, log: askwell.output };
}

test.each([
  ['after STARTTLS', false],
  ['over TLS from the start', true],
])('the password goes %s, and the mailed link works', async (_, secure) => {
  const { mails, logins, visitor } = await askForLink({}, { secure });
  await expect.poll(() => mails).toHaveLength(1);
  expect(logins).toEqual([{ user: 'help@example.com', encrypted: true }]);
  await ok(
    visitor.post('/api/reset-password', { token: tokenIn(mails[0].text), password: 'a new password' }),
  );
});

test('the log says that the password is wrong, without giving it away', async () => {
  const { mails, log } = await askForLink({ password: 'hunter2' });
  await expect.poll(log).toContain('job failed');
  expect(log()).toContain('Invalid login');
  expect(log()).not.toContain('hunter2');
  expect(mails).toEqual([]);
});

test.each([
  ['whose certificate is not trusted', { trusted: false }, {}, /self.signed certificate/],
  [
    'without STARTTLS, under requireTLS',
    { query: '?requireTLS=true' },
    { certificate: undefined },
    /STARTTLS/,
  ],
])('a server %s is not told the password, and the log says why', async (_, settings, options, reason) => {
  const { logins, log } = await askForLink(settings, options);
  await expect.poll(log).toContain('job failed');
  expect(log()).toMatch(reason);
  expect(logins).toEqual([]);
});
