import { once } from 'node:events';
import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { text as readText } from 'node:stream/consumers';
import { BROWSER_AGENT } from './client.ts';

/** Calls the server at `url` as if DNS had led `host` there. `fetch` would not send that name. */
export function atHost(url: string, host: string, authority?: string) {
  async function call(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const json = JSON.stringify(body);
    const send = authority ? secureRequest : plainRequest;
    const request = send(url, {
      method,
      path,
      agent: false,
      ...(authority && { ca: authority, servername: host }),
      headers: {
        host,
        'user-agent': BROWSER_AGENT,
        ...(json && { 'content-type': 'application/json', 'content-length': Buffer.byteLength(json) }),
        ...headers,
      },
    }).end(json);
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    const text = await readText(response);
    return {
      status: response.statusCode as number,
      headers: new Headers(response.headers as Record<string, string>),
      text,
      body:
        text && response.headers['content-type']?.includes('application/json') ? JSON.parse(text) : undefined,
    };
  }
  return {
    call,
    get: (path: string, headers?: Record<string, string>) => call('GET', path, undefined, headers),
    post: (path: string, body?: unknown, headers?: Record<string, string>) =>
      call('POST', path, body, headers),
  };
}
