export type Audience = 'owner' | 'visitor';

export interface Timing {
  /** The longest wait for a whole reply, or for the next piece of a stream. */
  timeoutMs: number;
  /** The pause before each retry; its length is the number of retries. */
  retryWaitsMs: number[];
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

/** What messages call each setting: whoever has to correct it knows it from a file or from a form. */
export type SettingNames = Record<'baseUrl' | 'apiKey' | 'model' | 'contextTokens', string>;

export interface ModelOptions {
  baseUrl: string;
  apiKey?: string;
  model: string;
  contextTokens: number;
  /** The environment's names, unless given. */
  names?: SettingNames;
  /** Awaited once per call, however many requests it takes. What it throws reaches the caller unchanged. */
  beforeCall?: (audience: Audience) => Promise<void>;
  timing?: Partial<Timing>;
}

export interface Turn {
  role: 'user' | 'assistant';
  content: string;
}

/** Some servers refuse a second system message, so a prompt has no place for one. */
export interface Prompt {
  system: string;
  turns: Turn[];
}

export interface ModelCall extends Prompt {
  audience: Audience;
  /** For the answer itself. Raised for a model that reasons first, and lowered to what the window leaves. */
  maxTokens: number;
  temperature?: number;
  /** Not every server enforces it or shows it to the model: describe the shape in the prompt too. */
  json?: { name: string; schema: Record<string, unknown> };
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** Calls fail with a `WriterError`, or with the signal's reason once it is aborted. */
export interface Model {
  contextTokens: number;
  /** The whole reply, without reasoning. Never empty, never cut off. */
  complete(call: ModelCall): Promise<string>;
  /**
   * The reply so far, time and again. Only the last is surely without reasoning, whose end may be its only mark.
   * Throws at the end if the reply was empty or cut off.
   */
  stream(call: ModelCall): AsyncGenerator<string>;
}
