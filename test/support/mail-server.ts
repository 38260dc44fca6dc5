import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** A real SMTP server on loopback. `url` is the value for SMTP_URL. */
export async function openMailServer({ failures = 0 } = {}) {
  const mails: { to: string[]; text: string }[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const unfolded = (await text(stream)).replaceAll('=\r\n', '').replaceAll('=3D', '=');
      if (failures-- > 0) return done(Object.assign(new Error('Try again later'), { responseCode: 451 }));
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), text: unfolded });
      done();
    },
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => new Promise<void>((resolve) => server.close(resolve));
  return { url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`, mails, close };
}

/** The same, until the current test ends. */
export async function startMailServer(options?: { failures: number }) {
  const server = await openMailServer(options);
  onTestFinished(server.close);
  return server;
}

/** The token of the one link in a mail, a reply or a command's output. */
export function tokenIn(text: string) {
  return /[?]token=([\w-]+)/.exec(text)?.[1];
}
