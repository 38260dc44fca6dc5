import { expect, test } from 'vitest';
import { parseConfig } from './config.ts';

test('nothing needs setting', () => {
  expect(parseConfig({ PORT: '', LLM_MODEL: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    publicUrl: 'http://localhost:3000',
    signups: 'open',
    llm: undefined,
    mail: undefined,
    llmDailyCalls: 2000,
    rateLimits: true,
  });
});

test.each([
  [{ HOST: '::1' }, 'open'],
  [{ HOST: '0.0.0.0' }, 'closed'],
  [{ PUBLIC_URL: 'https://help.example.com' }, 'closed'],
  [{ PUBLIC_URL: 'https://help.example.com', SIGNUPS: 'Open' }, 'open'],
])('with %j sign-ups are %s', (settings, signups) => {
  expect(parseConfig(settings).signups).toBe(signups);
});

test('values are read as people type them', () => {
  expect(
    parseConfig({
      PORT: ' 8080 ',
      PUBLIC_URL: 'HTTPS://Help.Example.com/',
      RATE_LIMITS: 'OFF',
      TRUST_PROXY: '::1, 10.0.0.0/8',
    }),
  ).toMatchObject({
    port: 8080,
    publicUrl: 'https://help.example.com',
    rateLimits: false,
    trustProxy: ['::1', '10.0.0.0/8'],
  });
});

test.each([
  ['PORT', '70000'],
  ['PORT', 'eighty'],
  ['PUBLIC_URL', 'help.example.com'],
  ['PUBLIC_URL', 'https://example.com/help'],
  ['DATABASE_URL', 'mysql://user:hunter2@localhost/db'],
  ['SIGNUPS', 'maybe'],
  ['TRUST_PROXY', 'true'],
  ['FETCH_ALLOW', '10.0.0.0/99'],
  ['SMTP_URL', 'user:hunter2@mail.example.com'],
  ['LLM_CONTEXT_TOKENS', '4k'],
  ['LLM_BASE_URL', 'localhost:11434'],
])('a bad %s is named, but not its value %s', (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(new RegExp(`^${name} must`));
  expect(() => parseConfig({ [name]: value })).not.toThrow('hunter2');
});

test('a model needs both an address and a name', () => {
  expect(() => parseConfig({ LLM_BASE_URL: 'http://localhost:11434/v1' })).toThrow('LLM_MODEL must');
  expect(() => parseConfig({ LLM_MODEL: 'small' })).toThrow('LLM_BASE_URL must');
});
