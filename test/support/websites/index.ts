import { PNG } from '../pictures.ts';
import { servePages } from '../website.ts';

/** Serves one of this folder's websites with its logo. A page can be held back, to catch a job in the middle. */
export async function serveWebsite(pages: Record<string, string>) {
  const site = await servePages({ ...pages, '/logo.png': PNG });
  function hold(path: string) {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    site.pages[path] = (response) =>
      released.then(() => response.writeHead(200, { 'content-type': 'text/html' }).end(pages[path]));
    return release;
  }
  return { ...site, hold };
}
