import { signUpInput } from '../../src/contract/accounts.ts';
import { formatCount } from '../../src/contract/limits.ts';
import { parseConfig, readEnvironment } from '../../src/server/config.ts';
import { signUp } from '../../src/server/features/accounts/accounts.service.ts';
import { memberOf } from '../../src/server/features/accounts/sessions.service.ts';
import { createCounter } from '../../src/server/features/analytics/counter.service.ts';
import { createFaqs } from '../../src/server/features/faqs/create-faqs.service.ts';
import { saveCards } from '../../src/server/features/knowledge/save-cards.service.ts';
import { createSearch } from '../../src/server/features/search/search.service.ts';
import { createSiteDirectory } from '../../src/server/features/sites/directory.service.ts';
import { updateSettings } from '../../src/server/features/sites/settings.service.ts';
import { getSite } from '../../src/server/features/sites/sites.service.ts';
import type { Member } from '../../src/server/platform/access/caller.ts';
import type { SiteScope } from '../../src/server/platform/access/scope.ts';
import { randomId } from '../../src/server/platform/access/secrets.ts';
import { AppError, OperatorError } from '../../src/server/platform/errors/errors.ts';
import { parseInput } from '../../src/server/platform/http/validation.ts';
import { DAY } from '../../src/server/platform/time/durations.ts';
import type { Deps } from '../../src/server/platform/wiring/deps.ts';
import { openDeps } from '../../src/server/platform/wiring/open-deps.ts';
import { CARDS, FAQS } from './shop.ts';
import { DAYS, playTraffic } from './traffic.ts';

/** The analysis judges an answer only by the visits since it was written. */
async function backdateFaqs({ db }: Deps, { siteId }: SiteScope): Promise<void> {
  const at = Date.now() - DAYS * DAY;
  await db.updateTable('faqs').set({ changed_at: at }).where('page_id', '=', siteId).execute();
  await db.updateTable('faq_revisions').set({ created_at: at }).where('page_id', '=', siteId).execute();
}

async function seed(deps: Deps, email: string): Promise<void> {
  // Never a fixed password: the database may later be put on the internet.
  const account = parseInput(signUpInput, { email, password: randomId() });
  const { caller } = await signUp(deps, account, 'seed');
  const { scope } = memberOf(caller) as Member;
  await updateSettings(deps, scope, { pageName: 'Example Outfitters Help', chatCardsChosen: true });
  await saveCards(deps, scope, CARDS);
  const saved = await createFaqs(deps, scope, FAQS);
  await backdateFaqs(deps, scope);
  const faqs = FAQS.map((faq, index) => ({ ...faq, id: saved[index]?.id as number }));

  const [search, counter] = [createSearch(deps, createSiteDirectory(deps)), createCounter(deps)];
  const visits = await playTraffic({ deps, search, counter, faqs, site: await getSite(deps, scope) }).finally(
    () => Promise.all([search.stop(), counter.stop()]),
  );
  console.log(`Made a demo account with ${formatCount(visits)} visits in ${DAYS} days.
Run "npm start" and sign in at ${deps.config.publicUrl}
  Email:    ${account.email}
  Password: ${account.password}`);
}

try {
  // Searching by words needs no download, and gives the same traffic everywhere.
  const deps = await openDeps(parseConfig({ ...readEnvironment(), EMBEDDING_MODEL: 'off' }));
  await seed(deps, process.argv[2] ?? 'demo@example.com').finally(() => deps.db.destroy());
} catch (error) {
  if (!(error instanceof AppError || error instanceof OperatorError)) throw error;
  const taken = error instanceof AppError && error.code === 'conflict';
  console.error(
    taken ? 'That account exists already. Name another: npm run seed -- other@example.com' : error.message,
  );
  process.exitCode = 1;
}
