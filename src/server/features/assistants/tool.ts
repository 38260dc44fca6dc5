import { z } from 'zod';
import type { Gap } from '../../../contract/insights.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Chatbot } from '../chat/chat.service.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';

export interface Services extends Chatbot {
  sites: SiteDirectory;
  listGaps(scope: SiteScope): Promise<{ open: Gap[] }>;
}

/** Described without the SDK, which is loaded only when an assistant first calls. */
export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  writes?: true;
  /** `signal` aborts when the assistant hangs up. */
  run(input: z.output<Input>, signal: AbortSignal): Promise<Record<string, unknown>>;
}

/** One type in the schema, since some models refuse a choice of two. A number is taken all the same. */
export const sentId = z.coerce.string().describe("An FAQ's id, as another tool gave it.");

/** Gives `run` the type of its input. */
export function tool<Input extends z.ZodObject>(definition: Tool<Input>): Tool {
  return definition;
}
