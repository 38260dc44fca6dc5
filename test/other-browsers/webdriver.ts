import { vi } from 'vitest';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
export const KEYS = { enter: '\uE007', escape: '\uE00C', down: '\uE015' };
/** WebDriver would also click before a page's script has run, or on something that is still unfolding. */
const IS_SETTLED = `document.readyState === 'complete' &&
  document.getAnimations().every((animation) => !(animation instanceof CSSTransition))`;

async function call(method: string, url: string, body?: object) {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

/** The few commands of W3C WebDriver that the tests need. Selenium's client does not run on Node 20. */
export async function openSession(driverUrl: string, capabilities: object) {
  const { sessionId } = await call('POST', `${driverUrl}/session`, {
    capabilities: { alwaysMatch: capabilities },
  });
  const session = `${driverUrl}/session/${sessionId}`;
  const post = (path: string, body = {}) => call('POST', session + path, body);
  const run = (expression: string) => post('/execute/sync', { script: `return ${expression}`, args: [] });
  const find = (selector: string) => post('/element', { using: 'css selector', value: selector });

  /** Tries until the element is there and can be used. */
  function withElement<T>(selector: string, action: (path: string) => Promise<T>) {
    async function attempt() {
      const element = await find(selector);
      if (!(await run(IS_SETTLED))) throw new Error(`The page around ${selector} does not come to rest.`);
      return action(`/element/${element[ELEMENT]}`);
    }
    return vi.waitFor(attempt, { timeout: 20_000, interval: 100 });
  }

  return {
    open: (url: string) => post('/url', { url }),
    run,
    click: (selector: string) => withElement(selector, (path) => post(`${path}/click`)),
    type: (selector: string, text: string) =>
      withElement(selector, (path) => post(`${path}/value`, { text })),
    enterFrame: async () => post('/frame', { id: await find('iframe') }),
    leaveFrame: () => post('/frame', { id: null }),
    resize: (width: number, height: number) => post('/window/rect', { width, height }),
    screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    end: () => call('DELETE', session),
  };
}
