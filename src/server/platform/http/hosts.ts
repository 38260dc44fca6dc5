import type { IncomingMessage } from 'node:http';
import type { FastifyRequest } from 'fastify';

/** Gives the name that a request was sent to, unless it can be no site's own domain. */
export type ForeignHost = (request: IncomingMessage) => string | undefined;

const DOTTED_NAME = /^([a-z0-9.-]{1,253}\.[a-z0-9-]*[a-z][a-z0-9-]*)\.?(?::\d*)?$/;

export function hostNameOf(url: string): string {
  return new URL(url).hostname.replace(/\.$/, '');
}

/** Whether a page of another website sent the request. A program sends no Origin. */
export function isFromOtherOrigin({ headers: { origin }, host }: FastifyRequest, publicUrl: string): boolean {
  if (origin === undefined || origin === publicUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

export function createForeignHost(publicUrl: string): ForeignHost {
  const { host: usual } = new URL(publicUrl);
  const own = hostNameOf(publicUrl);
  return ({ headers: { host = usual } }) => {
    if (host === usual) return undefined;
    const name = DOTTED_NAME.exec(host.toLowerCase().slice(0, 300))?.[1];
    return name === own ? undefined : name;
  };
}
