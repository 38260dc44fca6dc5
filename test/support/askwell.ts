import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { buildAskwell } from '../../src/server/app.ts';
import { parseConfig } from '../../src/server/config.ts';
import { createClient, signUp } from './client.ts';
import { createDatabase } from './database.ts';
import { TEST_SETTINGS } from './settings.ts';

export async function openAskwell(env: Record<string, string | undefined>) {
  // Given a DATA_DIR, this is a restart or a second replica on a database that something else owns.
  const database = env.DATA_DIR ? undefined : await createDatabase();
  const settings = { ...TEST_SETTINGS, ...database?.env, ...env };
  const routes: { method: string; url: string; permission: string }[] = [];
  const { app, deps } = await buildAskwell(parseConfig(settings), (app) =>
    app.addHook('onRoute', ({ method, url, config }) => {
      if (method !== 'HEAD' && method !== 'OPTIONS')
        routes.push({ method: String(method), url, permission: String(config?.permission) });
    }),
  );
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  const stop = () => app.close();
  return {
    app,
    deps,
    url,
    routes,
    settings,
    visitor: () => createClient(url),
    owner: (email?: string) => signUp(url, email),
    /** Stops the server and keeps its database. */
    stop,
    destroy: () => stop().then(database?.drop),
  };
}
export type TestAskwell = Awaited<ReturnType<typeof openAskwell>>;

/** An Askwell in this process, on a fresh database, until the current test ends. */
export async function startAskwell(env: Record<string, string | undefined> = {}) {
  const askwell = await openAskwell(env);
  onTestFinished(askwell.destroy);
  return askwell;
}

/** One Askwell for a whole file, whose tests each sign up a tenant of their own. */
export function sharedAskwell(env: Record<string, string | undefined> = {}) {
  const askwell = {} as TestAskwell;
  beforeAll(async () => void Object.assign(askwell, await openAskwell(env)));
  afterAll(() => askwell.destroy?.());
  return askwell;
}
