import type { ServerResponse } from 'node:http';
import { startWebsite } from './loopback.ts';

export const ALLOW_LOOPBACK = { FETCH_ALLOW: '127.0.0.0/8' };

/** A shop's page, with a menu, a cookie notice and a footer around `content`. */
export function shopPage(title: string, content: string, links = '') {
  return `<!doctype html><html><head><meta charset="utf-8"><title>${title} | Fern & Field</title></head><body>
    <nav><a href="/">Home</a> <a href="/cart">Basket</a> ${links}</nav>
    <div class="cookie-bar">We use cookies. <button>Accept</button></div>
    <div id="content"><h1>${title}</h1>${content}</div>
    <footer>All rights reserved.</footer></body></html>`;
}

type Page = string | Uint8Array | ((response: ServerResponse) => unknown);

/** A site on loopback whose `pages` a test may change. Any other path is a 404. */
export async function servePages(pages: Record<string, Page>) {
  const requests: string[] = [];
  const website = await startWebsite((request, response) => {
    const path = decodeURI(request.url ?? '');
    requests.push(path);
    const page = pages[path];
    if (typeof page === 'function') return void page(response);
    const type = /\.\w+$/.test(path) ? 'application/octet-stream' : 'text/html';
    response.writeHead(page === undefined ? 404 : 200, { 'content-type': type }).end(page);
  });
  return { ...website, pages, requests };
}
