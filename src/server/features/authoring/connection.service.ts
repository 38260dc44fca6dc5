import { isDeepStrictEqual } from 'node:util';
import {
  CONTEXT_TOKENS,
  type ConnectionState,
  type ConnectionTest,
  type Endpoint,
  type NewConnection,
} from '../../../contract/authoring.ts';
import { checkModel } from '../../engine/drafting/with-model/check.ts';
import { listModels } from '../../engine/llm/list-models.ts';
import { createModel } from '../../engine/llm/model.ts';
import type { Model, ModelOptions } from '../../engine/llm/types.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { isFirstAccount } from '../accounts/accounts.service.ts';
import { modelOptions, readConnection } from './connection.ts';
import { callsToday } from './daily-cap.ts';
import { KEY_UNREADABLE, saveConnection } from './saved-connection.ts';
import { explainedToOwner, type Writers } from './writer.service.ts';

/** The model reads every site's cards, and may be on a private network, so choosing it is the operator's job. */
async function refuseOthers(deps: Deps, scope: SiteScope): Promise<void> {
  if (!(await isFirstAccount(deps, scope))) {
    throw new AppError('forbidden', "Only this installation's first account can manage the language model.");
  }
}

async function refuseChange(deps: Deps, scope: SiteScope): Promise<void> {
  await refuseOthers(deps, scope);
  if (deps.config.llm) {
    throw new AppError(
      'conflict',
      "The language model is set in the server's environment (LLM_MODEL). Please change it there.",
    );
  }
}

/** The saved key goes to no other address than its own: that would be a way to read it. */
async function withKey(deps: Deps, typed: NewConnection): Promise<NewConnection> {
  const saved = await readConnection(deps);
  const kept = typed.apiKey === undefined && saved?.baseUrl === typed.baseUrl ? saved : undefined;
  // Saving would drop a key that another replica can still read.
  if (kept?.isKeyUnreadable) throw new AppError('conflict', KEY_UNREADABLE);
  return { ...typed, apiKey: typed.apiKey || kept?.apiKey };
}

async function unsavedOptions(deps: Deps, scope: SiteScope, typed: NewConnection): Promise<ModelOptions> {
  await refuseChange(deps, scope);
  return modelOptions(deps, { ...(await withKey(deps, typed)), setIn: 'dashboard' });
}

export async function getConnection(deps: Deps, scope: SiteScope): Promise<ConnectionState> {
  await refuseOthers(deps, scope);
  const saved = await readConnection(deps);
  const connection = saved && {
    setIn: saved.setIn,
    // An address from the environment may hold a secret after its host.
    baseUrl: saved.setIn === 'dashboard' ? saved.baseUrl : new URL(saved.baseUrl).origin,
    model: saved.model,
    contextTokens: saved.contextTokens,
    hasKey: saved.apiKey !== undefined,
  };
  return {
    connection: connection ?? null,
    localHost: deps.config.llmLocalHost,
    callsToday: await callsToday(deps),
    dailyCalls: deps.config.llmDailyCalls,
  };
}

/** Null goes back to the built-in writer, and forgets the key. */
export async function setConnection(
  deps: Deps,
  scope: SiteScope,
  writers: Writers,
  typed: NewConnection | null,
): Promise<ConnectionState> {
  await refuseChange(deps, scope);
  await inTransaction(deps, async (deps) => {
    const before = await readConnection(deps);
    await saveConnection(deps, typed && (await withKey(deps, typed)));
    const after = await readConnection(deps);
    if (isDeepStrictEqual(after, before)) return;
    const label = (after ?? before)?.model ?? '';
    await recordEvents(deps, scope, [{ type: after ? 'model.connected' : 'model.disconnected', label }]);
  });
  await writers.refresh();
  return getConnection(deps, scope);
}

export async function listEndpointModels(deps: Deps, scope: SiteScope, typed: Endpoint): Promise<string[]> {
  const options = await unsavedOptions(deps, scope, {
    ...typed,
    model: '',
    contextTokens: CONTEXT_TOKENS.usual,
  });
  return explainedToOwner(listModels(options));
}

async function test(model: Model, name: string): Promise<ConnectionTest> {
  try {
    await checkModel(model);
    return { ok: true, message: `Connected. ${name} answered.` };
  } catch (error) {
    if (error instanceof WriterError) return { ok: false, message: error.message };
    throw error;
  }
}

export async function testConnection({ model, connection }: Writers): Promise<ConnectionTest> {
  if (model && connection) return test(model, connection.model);
  return {
    ok: false,
    message: 'No language model is connected. The built-in writer is in use and needs no connection.',
  };
}

export async function testUnsaved(
  deps: Deps,
  scope: SiteScope,
  typed: NewConnection,
): Promise<ConnectionTest> {
  return test(createModel(await unsavedOptions(deps, scope, typed)), typed.model);
}
