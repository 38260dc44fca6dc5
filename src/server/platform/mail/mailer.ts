import { AppError } from '../errors/errors.ts';
import type { Log } from '../process/log.ts';
import { SECOND } from '../time/durations.ts';

// Nodemailer would wait for minutes, and hold up a request or a shutdown.
const PATIENCE_MS = 15 * SECOND;

export interface Mail {
  to: string;
  subject: string;
  text: string;
  replyTo?: string;
  headers?: Record<string, string>;
}

export type SendMail = (mail: Mail) => Promise<void>;

export function createMailer({ url, from }: { url: string; from: string }, log: Log): SendMail {
  const timeouts = {
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  };
  return async (mail) => {
    const { createTransport } = await import('nodemailer');
    await createTransport({ url, ...timeouts }, { from })
      .sendMail(mail)
      .catch((err: unknown) => {
        // The reason can name the operator's servers, so owners do not get it.
        log.warn({ err }, 'could not hand a mail to the server at SMTP_URL');
        // A job that fails as `unavailable` is tried again.
        throw new AppError('unavailable', 'The mail server did not take the mail.');
      });
  };
}
