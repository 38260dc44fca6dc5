import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { parseEnv } from 'node:util';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { isLocalHost } from '../contract/links.ts';
import { OperatorError } from './platform/errors/errors.ts';

export type Environment = Record<string, string | undefined>;

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error);
}

function address(protocol: RegExp, example: string): z.ZodString {
  return z
    .string()
    .refine(
      (value) => URL.canParse(value) && protocol.test(new URL(value).protocol),
      `must be an address such as ${example}`,
    );
}

function oneOf<const T extends string>(...values: T[]): z.ZodType<T> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.literal(values, `must be ${values.join(' or ')}`));
}

const WEB = /^https?:$/;

const list = z.string().transform((entries) => entries.split(/[\s,]+/).filter(Boolean));

const ranges = list
  .refine(
    (list) =>
      list.every((range) => /[.:]/.test(range) && (ipaddr.isValidCIDR(range) || ipaddr.isValid(range))),
    'must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8',
  )
  .default([]);

function isNameServer(server: string): boolean {
  const [, v6, v4] = /^(?:\[(.+)\]|([\d.]+))(?::[1-9]\d{0,4})?$/.exec(server) ?? [];
  return isIP(v6 ?? v4 ?? server) !== 0;
}

const nameServers = list
  .refine(
    (servers) => servers.every(isNameServer),
    'must list addresses with an optional port, such as 9.9.9.9,127.0.0.1:5353',
  )
  .default([]);

const proxyAddress = z
  .string()
  .transform((value) => (value.includes('://') ? value : `http://${value}`))
  .pipe(address(WEB, 'http://proxy.example.com:3128'))
  .default('');

export const settings = z
  .object({
    HOST: z.string().default('127.0.0.1'),
    PORT: wholeNumber(1, 65_535).default(3000),
    PUBLIC_URL: address(WEB, 'https://help.example.com')
      .refine(
        (url) => !URL.canParse(url) || new URL(url).pathname === '/',
        'must have no path: Askwell needs a host name or port of its own',
      )
      .optional(),
    DATA_DIR: z.string().default('./data'),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(?:ql)?:\/\//, 'must be an address such as postgres://user:password@localhost/askwell')
      .optional(),
    PGPASSWORD: z.string().optional(),
    ASKWELL_SECRET: z.string().min(16, 'must be at least 16 characters long').optional(),
    SIGNUPS: oneOf('open', 'closed').optional(),
    TRUST_PROXY: ranges,
    LLM_BASE_URL: address(WEB, 'http://localhost:11434/v1').optional(),
    LLM_API_KEY: z.string().optional(),
    LLM_MODEL: z.string().optional(),
    LLM_CONTEXT_TOKENS: wholeNumber(1024, 10_000_000).default(4096),
    LLM_LOCAL_HOST: z.hostname('must be a host name such as host.docker.internal').default('localhost'),
    LLM_DAILY_CALLS: wholeNumber(0, 100_000_000).default(2000),
    EMBEDDING_MODEL: z.string().optional(),
    ANSWER_MODELS: oneOf('on', 'off').default('on'),
    RERANKER_MODEL: z.string().optional(),
    READER_MODEL: z.string().optional(),
    ENGLISH_EMBEDDING_MODEL: z.string().optional(),
    HF_ENDPOINT: address(WEB, 'https://huggingface.co').default('https://huggingface.co'),
    MODEL_CACHE_DIR: z.string().optional(),
    XDG_CACHE_HOME: z.string().default(join(homedir(), '.cache')),
    SMTP_URL: address(/^smtps?:$/, 'smtps://user:password@mail.example.com').optional(),
    MAIL_FROM: z.string().includes('@', 'must be an email address').optional(),
    FETCH_ALLOW: ranges,
    HTTP_PROXY: proxyAddress,
    HTTPS_PROXY: proxyAddress,
    NO_PROXY: z.string().default(''),
    PROXY_NAMES: oneOf('on', 'off').default('off'),
    DNS_SERVERS: nameServers,
    RATE_LIMITS: oneOf('on', 'off').default('on'),
    LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
    ASKWELL_TOKEN: z.string().optional(),
    DEMO_BOOKING_URL: address(WEB, 'https://example.com/book').optional(),
    ABOUT_URL: address(WEB, 'https://example.com/about').optional(),
    CONTACT_EMAIL: z.email('must be an email address').optional(),
  })
  .refine((env) => env.LLM_MODEL || !env.LLM_BASE_URL, {
    path: ['LLM_MODEL'],
    error: 'must name a model when LLM_BASE_URL is set',
  })
  .refine((env) => !env.LLM_MODEL || env.LLM_BASE_URL || env.LLM_API_KEY, {
    path: ['LLM_BASE_URL'],
    error: 'must be set when LLM_MODEL is, unless LLM_API_KEY holds a key for OpenAI',
  });

export interface ModelConnection {
  baseUrl: string;
  apiKey?: string;
  model: string;
  contextTokens: number;
}

/** The proxy for connections to the outside. A text is empty where nothing is set. */
export interface ProxySettings {
  http: string;
  https: string;
  except: string;
  /** Websites are asked for by name, which leaves it to the proxy to keep them from leading to private addresses. */
  takesNames: boolean;
}

export interface Config {
  host: string;
  port: number;
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  databasePassword: string | undefined;
  /** Encrypts the language model's saved key. */
  secret: string | undefined;
  signups: 'open' | 'closed';
  trustProxy: string[];
  llm: ModelConnection | undefined;
  llmDailyCalls: number;
  /** The name of the computer that Askwell runs on, which is not `localhost` from inside a container. */
  llmLocalHost: string;
  embeddingModel: string | undefined;
  /** Undefined where only the embedder is wanted. */
  answerModels: Record<'reranker' | 'reader' | 'englishEmbedder', string | undefined> | undefined;
  modelHubUrl: string;
  modelCacheDir: string;
  mail: { url: string; from: string } | undefined;
  fetchAllow: string[];
  proxy?: ProxySettings;
  /** Empty for the system's own. */
  dnsServers: string[];
  rateLimits: boolean;
  logLevel: string;
  /** For commands that work on another Askwell. */
  remoteToken: string | undefined;
  links: { demo: string | null; about: string | null; contact: string | null };
}

/** The process's environment, laid over the `.env` file of the current folder. */
export function readEnvironment(): Environment {
  const file = existsSync('.env') ? parseEnv(new TextDecoder().decode(readFileSync('.env'))) : {};
  return { ...file, ...process.env };
}

/** Libraries read these for themselves when they load, so this comes before the server's code is imported. */
export function configureLibraries(): void {
  process.env.NODE_ENV ||= 'production';
  process.env.ORT_DISABLE_TELEMETRY = '1';
}

function passwordIn(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { password, searchParams } = new URL(address);
  return searchParams.get('password') || unescapeUrl(password) || undefined;
}

export function parseConfig(environment: Environment): Config {
  // Other programs read these three in small letters too.
  const { http_proxy: HTTP_PROXY, https_proxy: HTTPS_PROXY, no_proxy: NO_PROXY } = environment;
  const given = Object.entries({ HTTP_PROXY, HTTPS_PROXY, NO_PROXY, ...environment }).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ]);
  const parsed = settings.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    // Values stay out of the message: some are secrets.
    const problems = parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`);
    throw new OperatorError([...new Set(problems)].join('\n'));
  }

  const env = parsed.data;
  const publicUrl = new URL(env.PUBLIC_URL ?? `http://localhost:${env.PORT}`);
  return {
    host: env.HOST,
    port: env.PORT,
    publicUrl: publicUrl.origin,
    dataDir: resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    databasePassword: env.DATABASE_URL && (passwordIn(env.DATABASE_URL) ?? env.PGPASSWORD),
    secret: env.ASKWELL_SECRET,
    signups: env.SIGNUPS ?? (isLocalHost(env.HOST) && isLocalHost(publicUrl.hostname) ? 'open' : 'closed'),
    trustProxy: env.TRUST_PROXY,
    llm: env.LLM_MODEL
      ? {
          baseUrl: env.LLM_BASE_URL ?? 'https://api.openai.com/v1',
          apiKey: env.LLM_API_KEY,
          model: env.LLM_MODEL,
          contextTokens: env.LLM_CONTEXT_TOKENS,
        }
      : undefined,
    llmDailyCalls: env.LLM_DAILY_CALLS,
    llmLocalHost: env.LLM_LOCAL_HOST,
    embeddingModel: env.EMBEDDING_MODEL,
    answerModels:
      env.ANSWER_MODELS === 'on'
        ? {
            reranker: env.RERANKER_MODEL,
            reader: env.READER_MODEL,
            englishEmbedder: env.ENGLISH_EMBEDDING_MODEL,
          }
        : undefined,
    modelHubUrl: env.HF_ENDPOINT.replace(/\/+$/, ''),
    modelCacheDir: resolve(env.MODEL_CACHE_DIR ?? join(env.XDG_CACHE_HOME, 'askwell')),
    mail: env.SMTP_URL
      ? { url: env.SMTP_URL, from: env.MAIL_FROM ?? `Askwell <askwell@${publicUrl.hostname}>` }
      : undefined,
    fetchAllow: env.FETCH_ALLOW,
    proxy:
      env.HTTP_PROXY || env.HTTPS_PROXY
        ? {
            http: env.HTTP_PROXY,
            https: env.HTTPS_PROXY,
            except: env.NO_PROXY,
            takesNames: env.PROXY_NAMES === 'on',
          }
        : undefined,
    dnsServers: env.DNS_SERVERS,
    rateLimits: env.RATE_LIMITS === 'on',
    logLevel: env.LOG_LEVEL,
    remoteToken: env.ASKWELL_TOKEN,
    links: {
      demo: env.DEMO_BOOKING_URL ?? null,
      about: env.ABOUT_URL ?? null,
      contact: env.CONTACT_EMAIL ?? null,
    },
  };
}
