import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

export interface MailServerOptions {
  failures?: number;
  /** With one, the server offers STARTTLS. */
  certificate?: { key: string; cert: string };
  /** TLS from the start. */
  secure?: boolean;
  password?: string;
}

/** A real SMTP server on loopback. `url` is the value for SMTP_URL. */
export async function openMailServer({
  failures = 0,
  certificate,
  secure,
  password,
}: MailServerOptions = {}) {
  const mails: { to: string[]; text: string }[] = [];
  const logins: { user?: string; encrypted: boolean }[] = [];
  const server = new SMTPServer({
    ...certificate,
    secure,
    authOptional: !password,
    // So that a password sent in the clear is seen.
    allowInsecureAuth: true,
    disabledCommands: certificate ? [] : ['STARTTLS'],
    disableReverseLookup: true,
    onAuth(given, session, done) {
      logins.push({ user: given.username, encrypted: session.secure });
      if (given.password === password) done(null, { user: given.username });
      else done(new Error('Wrong password'));
    },
    async onData(stream, { envelope }, done) {
      const unfolded = (await text(stream)).replaceAll('=\r\n', '').replaceAll('=3D', '=');
      if (failures-- > 0) return done(Object.assign(new Error('Try again later'), { responseCode: 451 }));
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), text: unfolded });
      done();
    },
  });
  // A client that distrusts the certificate hangs up.
  server.on('error', () => {});
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => new Promise<void>((resolve) => server.close(resolve));
  return {
    url: `${secure ? 'smtps' : 'smtp'}://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    mails,
    logins,
    close,
  };
}

/** The same, until the current test ends. */
export async function startMailServer(options?: MailServerOptions) {
  const server = await openMailServer(options);
  onTestFinished(server.close);
  return server;
}

/** The token of the one link in a mail, a reply or a command's output. */
export function tokenIn(text: string) {
  return /[?]token=([\w-]+)/.exec(text)?.[1];
}
