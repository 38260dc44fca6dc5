import type { ModelConnection } from '../../config.ts';
import { lockSecret, unlockSecret } from '../../platform/access/stored-secrets.ts';
import { eraseFromCopies } from '../../platform/database/earlier-copies.ts';
import {
  eraseOldInstallationValues,
  holdInstallationValues,
  selectInstallationValue,
  setInstallationValue,
} from '../../platform/database/installation.queries.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';

const STORED_AS = 'model-connection';

export const KEY_UNREADABLE =
  "The language model's key was saved on another server or under another secret, so this one can't read it. Enter the key again in the model settings. Or give every server the same ASKWELL_SECRET: the first one's, or else the text of secret.key in its data folder.";

type Storage = Pick<Deps, 'config' | 'db'>;

/** Version 0.1.0 stored `apiKey` itself. */
interface Stored extends ModelConnection {
  lockedKey?: string;
}

export interface SavedConnection extends ModelConnection {
  /** It has a key, but not one that this server can decrypt. */
  isKeyUnreadable?: boolean;
}

async function open({ config, db }: Storage): Promise<{ saved?: SavedConnection; needsLocking?: boolean }> {
  const stored: Stored | null = JSON.parse((await selectInstallationValue(db, STORED_AS)) ?? 'null');
  if (!stored) return {};
  const { lockedKey, ...saved } = stored;
  if (!lockedKey) return { saved, needsLocking: saved.apiKey !== undefined };
  const key = await unlockSecret(config, lockedKey, saved.baseUrl);
  return key
    ? { saved: { ...saved, apiKey: key.text }, needsLocking: !key.isCurrent }
    : { saved: { ...saved, isKeyUnreadable: true } };
}

export async function readSavedConnection(storage: Storage): Promise<SavedConnection | undefined> {
  return (await open(storage)).saved;
}

async function locked({ config }: Storage, { apiKey, ...rest }: ModelConnection): Promise<Stored> {
  return { ...rest, lockedKey: apiKey && (await lockSecret(config, apiKey, rest.baseUrl)) };
}

export async function saveConnection(storage: Storage, connection: ModelConnection | null): Promise<void> {
  const stored = connection && (await locked(storage, connection));
  await setInstallationValue(storage.db, STORED_AS, JSON.stringify(stored));
}

/** At start-up: encrypts a key that lies in clear, or under a secret that a better one has replaced. */
export async function protectSavedKey(deps: Deps): Promise<void> {
  if ((await open(deps)).needsLocking) {
    await inTransaction(deps, async (deps) => {
      // Another replica may be doing the same.
      await holdInstallationValues(deps.db);
      const { saved, needsLocking } = await open(deps);
      if (saved && needsLocking) await saveConnection(deps, saved);
    });
    await eraseOldInstallationValues(deps.db);
  }
  eraseFromCopies(deps.config, STORED_AS, 'apiKey');
}
