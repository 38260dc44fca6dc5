import type { ModelOptions, SettingNames } from '../../engine/llm/types.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { countCall, refuseUncounted } from './daily-cap.ts';
import { KEY_UNREADABLE, readSavedConnection, type SavedConnection } from './saved-connection.ts';

const FORM_NAMES: SettingNames = {
  baseUrl: 'the address in the model settings',
  apiKey: 'the key in the model settings',
  model: 'the name in the model settings',
  contextTokens: 'the context window in the model settings',
};

export interface Connection extends SavedConnection {
  setIn: 'environment' | 'dashboard';
}

/** The environment overrides what was saved in the dashboard. */
export async function readConnection(deps: Deps): Promise<Connection | undefined> {
  if (deps.config.llm) return { ...deps.config.llm, setIn: 'environment' };
  const saved = await readSavedConnection(deps);
  return saved && { ...saved, setIn: 'dashboard' };
}

export function modelOptions(
  deps: Deps,
  { setIn, isKeyUnreadable, ...connection }: Connection,
): ModelOptions {
  return {
    ...connection,
    names: setIn === 'dashboard' ? FORM_NAMES : undefined,
    async beforeCall(audience) {
      if (isKeyUnreadable) throw new WriterError('service', KEY_UNREADABLE);
      await countCall(deps, audience).catch(refuseUncounted);
    },
  };
}
