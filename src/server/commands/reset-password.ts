import type { Config } from '../config.ts';
import { createResetLink } from '../features/accounts/password-reset.service.ts';
import { refuseMissingDatabase } from '../platform/database/open.ts';
import { OperatorError } from '../platform/errors/errors.ts';
import { openDeps } from '../platform/wiring/open-deps.ts';

export async function resetPassword(config: Config, typedEmail: string): Promise<void> {
  const email = typedEmail.trim().toLowerCase();
  refuseMissingDatabase(config);
  const deps = await openDeps(config);
  try {
    const link = await createResetLink(deps, email);
    if (!link) throw new OperatorError(`There is no account for ${email}.`);
    console.log(`This link lets ${email} choose a new password. It works once, for one hour.\n${link}`);
  } finally {
    await deps.db.destroy();
  }
}
