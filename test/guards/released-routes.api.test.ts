import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { alternatives, describeRoutes, type Route, type Schema } from '../support/api-document.ts';
import { sharedAskwell } from '../support/askwell.ts';

// Released routes keep their access level and their fields. Adding is free. To record a release:
//   RECORD_RELEASE=1 npx vitest run test/guards/released --project sqlite

const FILE = new URL('released/routes.txt', import.meta.url);
const askwell = sharedAskwell();

function fields(schema: Schema | boolean | undefined, path: string): string[] {
  if (typeof schema !== 'object') return [];
  return [
    path,
    ...(alternatives(schema) ?? []).flatMap((choice) => fields(choice, path)),
    ...fields(schema.items, `${path}[]`),
    ...fields(schema.additionalProperties, `${path}.*`),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, part]) => fields(part, `${path}.${name}`)),
  ];
}

/** The releases' word for who may call a route. */
function accessLevel(permission: string) {
  if (permission === 'public' || permission === 'anyone') return permission;
  return permission === 'manage' ? 'owner' : 'member';
}

function promises({ permission, query, body, replies }: Route): string[] {
  const all = [
    ...fields(query, 'query').slice(1),
    ...fields(body, 'body'),
    ...replies.flatMap(({ status, schema }) => fields(schema, status)),
  ];
  return [`access=${accessLevel(permission)}`, ...new Set(all)];
}

test('every released route still has its access level and its fields', async () => {
  const today = new Map((await describeRoutes(askwell)).map((route) => [route.name, promises(route)]));
  if (process.env.RECORD_RELEASE) {
    writeFileSync(
      FILE,
      [...today]
        .map(([name, kept]) => `${name}\t${kept.join(' ')}\n`)
        .sort()
        .join(''),
    );
  }

  const released = readFileSync(FILE, 'utf8').trim().split(/\r?\n/);
  const broken = released.flatMap((line) => {
    const [name, promised] = line.split('\t');
    return promised
      .split(' ')
      .flatMap((promise) => (today.get(name)?.includes(promise) ? [] : `${name} ${promise}`));
  });
  expect(broken).toEqual([]);
});

test('every call is in the OpenAPI document, with a summary', async () => {
  const calls = (await describeRoutes(askwell)).filter(({ url }) => url.startsWith('/api/'));
  expect(calls.filter((call) => !call.summary).map((call) => call.name)).toEqual([]);
});
