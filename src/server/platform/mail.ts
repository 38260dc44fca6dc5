import { createTransport } from 'nodemailer';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  replyTo?: string;
}

export type SendMail = (mail: Mail) => Promise<void>;

export function createMailer({ url, from }: { url: string; from: string }): SendMail {
  const transport = createTransport(url, { from });
  return async (mail) => {
    await transport.sendMail(mail);
  };
}
