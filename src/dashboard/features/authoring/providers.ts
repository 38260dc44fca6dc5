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

export const PROVIDERS: Provider[] = [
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
  { name: 'Ollama', baseUrl: 'http://localhost:11434/v1', contextTokens: 4096, needsKey: false },
  { name: 'LM Studio', baseUrl: 'http://localhost:1234/v1', contextTokens: 4096, needsKey: false },
  { name: 'llama.cpp', baseUrl: 'http://localhost:8080/v1', contextTokens: 4096, needsKey: false },
  OTHER_PROVIDER,
];

export function providerAt(baseUrl: string): Provider {
  return PROVIDERS.find((known) => known.baseUrl === baseUrl) ?? OTHER_PROVIDER;
}
