export interface Provider {
  name: string;
  baseUrl: string;
  /** A window that the provider's usual models have. A local server's is small unless it is raised. */
  contextTokens: number;
  needsKey: boolean;
}

export const OTHER_PROVIDER: Provider = {
  name: 'Other (OpenAI-compatible)',
  baseUrl: '',
  contextTokens: 4096,
  needsKey: false,
};
export const USUAL_PROVIDER: Provider = {
  name: 'OpenAI',
  baseUrl: 'https://api.openai.com/v1',
  contextTokens: 16_000,
  needsKey: true,
};

const HOSTED: Provider[] = [
  USUAL_PROVIDER,
  {
    name: 'Google Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    contextTokens: 16_000,
    needsKey: true,
  },
  { name: 'Mistral', baseUrl: 'https://api.mistral.ai/v1', contextTokens: 16_000, needsKey: true },
  { name: 'Groq', baseUrl: 'https://api.groq.com/openai/v1', contextTokens: 8192, needsKey: true },
  { name: 'OpenRouter', baseUrl: 'https://openrouter.ai/api/v1', contextTokens: 16_000, needsKey: true },
];

const LOCAL_PORTS = { Ollama: 11_434, 'LM Studio': 1234, 'llama.cpp': 8080 };

/** `localHost` is the server's name for its own computer. */
export function listProviders(localHost: string): Provider[] {
  const local = Object.entries(LOCAL_PORTS).map(([name, port]) => ({
    ...OTHER_PROVIDER,
    name,
    baseUrl: `http://${localHost}:${port}/v1`,
  }));
  return [...HOSTED, ...local, OTHER_PROVIDER];
}

export function providerAt(providers: Provider[], baseUrl: string): Provider {
  return providers.find((known) => known.baseUrl === baseUrl) ?? OTHER_PROVIDER;
}
