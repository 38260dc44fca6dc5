import type { ModelConnection } from '../../config.ts';
import type { ModelOptions, SettingNames } from '../../engine/llm/types.ts';
import {
  selectInstallationValue,
  setInstallationValue,
} from '../../platform/database/installation.queries.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { countCall, refuseUncounted } from './daily-cap.ts';

const STORED_AS = 'model-connection';
const FORM_NAMES: SettingNames = {
  baseUrl: 'the address in the model settings',
  apiKey: 'the key in the model settings',
  model: 'the name in the model settings',
  contextTokens: 'the context window in the model settings',
};

export interface Connection extends ModelConnection {
  setIn: 'environment' | 'dashboard';
}

/** The environment overrides what was saved in the dashboard. */
export async function readConnection({ config, db }: Deps): Promise<Connection | undefined> {
  if (config.llm) return { ...config.llm, setIn: 'environment' };
  const stored: ModelConnection | null = JSON.parse((await selectInstallationValue(db, STORED_AS)) ?? 'null');
  return stored ? { ...stored, setIn: 'dashboard' } : undefined;
}

export function storeConnection({ db }: Deps, connection: ModelConnection | null): Promise<void> {
  return setInstallationValue(db, STORED_AS, JSON.stringify(connection));
}

export function modelOptions(deps: Deps, { setIn, ...connection }: Connection): ModelOptions {
  return {
    ...connection,
    names: setIn === 'dashboard' ? FORM_NAMES : undefined,
    beforeCall: (audience) => countCall(deps, audience).catch(refuseUncounted),
  };
}
