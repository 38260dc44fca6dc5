import type { ConnectionTest } from '../../../contract/authoring.ts';
import { formatCount } from '../../../contract/limits.ts';
import { createBuiltInWriter } from '../../engine/writer/built-in/index.ts';
import { createLlmWriter } from '../../engine/writer/llm/index.ts';
import { createModel } from '../../engine/writer/llm/transport/model.ts';
import type { Model, ModelOptions } from '../../engine/writer/llm/transport/types.ts';
import { type Writer, WriterError } from '../../engine/writer/writer.ts';
import { countDown, countUpTo } from '../../platform/database/counters.queries.ts';
import type { Deps } from '../../platform/deps.ts';
import { DAY } from '../../platform/time.ts';

export interface Writers {
  builtIn: Writer;
  /** The language model where one is connected, otherwise the built-in writer. */
  current: Writer;
  /** The connected language model. Its calls count against the daily cap. */
  model: Model | undefined;
  stop(): Promise<void>;
}

/** Visitors' chats stop at this part of the daily cap, so that the rest is always there for owners. */
const VISITORS_SHARE = 0.75;

async function countCall({ db, config }: Deps, audience: 'owner' | 'visitor'): Promise<void> {
  const day = Math.floor(Date.now() / DAY);
  const midnight = (day + 1) * DAY;
  const visitors = `model-calls-by-visitors:${day}`;
  const capped = new WriterError(
    'service',
    `Today's limit of ${formatCount(config.llmDailyCalls)} calls to the language model is used up (LLM_DAILY_CALLS). It starts again at midnight UTC.`,
  );
  const visitorCap = Math.floor(config.llmDailyCalls * VISITORS_SHARE);
  if (audience === 'visitor' && !(await countUpTo(db, visitors, visitorCap, midnight))) throw capped;
  if (await countUpTo(db, `model-calls:${day}`, config.llmDailyCalls, midnight)) return;
  if (audience === 'visitor') await countDown(db, visitors);
  throw capped;
}

export async function createWriters(deps: Deps): Promise<Writers> {
  const builtIn = createBuiltInWriter();
  const { llm } = deps.config;
  const options: ModelOptions | undefined = llm && {
    ...llm,
    beforeCall: (audience) => countCall(deps, audience),
  };
  return {
    builtIn,
    current: options ? createLlmWriter(options) : builtIn,
    model: options && createModel(options),
    stop: async () => {},
  };
}

export async function testConnection({ config }: Deps, writer: Writer): Promise<ConnectionTest> {
  if (writer.kind === 'built-in') {
    return {
      ok: false,
      message: 'No language model is connected. The built-in writer is in use and needs no connection.',
    };
  }
  try {
    await writer.check();
    return { ok: true, message: `Connected. ${config.llm?.model} answered.` };
  } catch (error) {
    if (error instanceof WriterError) return { ok: false, message: error.message };
    throw error;
  }
}
