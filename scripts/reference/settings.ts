import { settings } from '../../src/server/config.ts';

/** Defaults that the schema holds are added from there. */
const MEANINGS: Record<keyof typeof settings.shape, string> = {
  HOST: 'The address to listen on.',
  PORT: 'The port to listen on.',
  PUBLIC_URL:
    'The address in links, mails and embed code, without a path. Otherwise `http://localhost:PORT`.',
  DATA_DIR: 'The folder for SQLite, on a local disk.',
  DATABASE_URL: 'An existing PostgreSQL database to use instead: `postgres://user:password@host/askwell`.',
  PGPASSWORD: "The database's password, if the address leaves it out.",
  ASKWELL_SECRET:
    "Encrypts the language model's saved key: 16 or more random characters, the same on every replica. Otherwise PostgreSQL's password serves, or else `secret.key` in `DATA_DIR`.",
  SIGNUPS:
    '`closed` admits only the first account and invited people, and lets only owners add sites. Unset, it is `open` while `HOST` and `PUBLIC_URL` are local.',
  TRUST_PROXY: 'The addresses or ranges of your proxies, separated by commas.',
  LLM_BASE_URL: "An OpenAI-compatible endpoint. With only a key, it is OpenAI's.",
  LLM_API_KEY: "The endpoint's key, if it needs one.",
  LLM_MODEL: "The language model's name.",
  LLM_CONTEXT_TOKENS: "Its window. Never set more than the model's server gives.",
  LLM_LOCAL_HOST:
    'Where the model settings look for Ollama, LM Studio and llama.cpp. The container sets `host.docker.internal`.',
  LLM_DAILY_CALLS: "Calls a day for the whole installation. Visitors' chats can use three quarters.",
  EMBEDDING_MODEL:
    'A Hugging Face name or a folder, for search by meaning. `off` turns off all local models.',
  ANSWER_MODELS: '`off` keeps only the embedding model.',
  RERANKER_MODEL: 'A folder that holds the reranker.',
  READER_MODEL: 'A folder that holds the reader.',
  ENGLISH_EMBEDDING_MODEL: 'A folder that holds the second embedding model.',
  HF_ENDPOINT: 'Where models are downloaded from.',
  MODEL_CACHE_DIR: 'Where they are kept.',
  XDG_CACHE_HOME: 'Without `MODEL_CACHE_DIR`, they go into `askwell` in this folder, or in `~/.cache`.',
  SMTP_URL:
    '`smtps://user:password@host` for TLS, or `smtp://user:password@host:587?requireTLS=true` for STARTTLS. Percent-encode the password.',
  MAIL_FROM: 'The sender. Otherwise `askwell@` and the host of `PUBLIC_URL`.',
  FETCH_ALLOW: 'Private addresses or ranges that imports and webhooks may reach.',
  HTTP_PROXY: 'A proxy for what Askwell fetches and sends over http: `http://user:password@host:3128`.',
  HTTPS_PROXY: 'The same for https. Otherwise `HTTP_PROXY`.',
  NO_PROXY: 'Hosts and domains to reach directly, separated by commas, or `*`. `localhost` always is.',
  PROXY_NAMES:
    '`on` asks the proxy for websites by name, not by the address that Askwell checked. The proxy must then refuse private addresses itself.',
  DNS_SERVERS: "Name servers for checking own domains, instead of the system's.",
  RATE_LIMITS: '`off` lifts all rates, also on wrong passwords. It is for benchmarks.',
  LOG_LEVEL: '`debug`, `info`, `warn`, `error` or `silent`. The log is JSON on standard output.',
  ASKWELL_TOKEN: 'The token for commands with `--remote`.',
  DEMO_BOOKING_URL: 'Where "Request a Demo" leads.',
  ABOUT_URL: 'Where "About us" leads.',
  CONTACT_EMAIL: 'The address behind "Contact Us", which is otherwise hidden.',
};

export function describeSettings(): string[] {
  // This one default is a path on the computer that writes the page.
  const defaults: Record<string, unknown> = { ...settings.parse({}), XDG_CACHE_HOME: undefined };
  return Object.entries(MEANINGS).map(([name, meaning]) => {
    const value = String(defaults[name] ?? '');
    return `- \`${value ? `${name}=${value}` : name}\`: ${meaning}`;
  });
}
