import { domainToUnicode } from 'node:url';
import type { DomainSetup } from '../../../../contract/domains.ts';
import { type RateLimit, spend } from '../../../platform/access/rate-limits.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import { recordEvents } from '../../../platform/events/record.ts';
import { hostNameOf } from '../../../platform/http/hosts.ts';
import { MINUTE } from '../../../platform/time/durations.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { isFirstAccount } from '../../accounts/accounts.service.ts';
import { getSite } from '../../sites/sites.service.ts';
import { selectSiteIdAt, selectWantedDomain, updateDomain, updateWantedDomain } from './domains.queries.ts';
import { checkProof, checkRoute } from './records.ts';

const CHECKS: RateLimit = { name: 'domain-check', max: 30, windowMs: MINUTE, what: 'checks of a domain' };

function taken(domain: string): AppError {
  return new AppError(
    'conflict',
    `${domainToUnicode(domain)} is already the domain of another site. It must be removed there first.`,
  );
}

/** `dashboardHost` is the name by which the owner has reached Askwell, which may not be that of `PUBLIC_URL`. */
async function refuseUnavailable(
  { config, db }: Deps,
  scope: SiteScope,
  domain: string,
  dashboardHost: string,
): Promise<void> {
  if (domain === hostNameOf(config.publicUrl) || domain === dashboardHost) {
    throw new AppError(
      'conflict',
      `${domainToUnicode(domain)} is the address of Askwell itself, where you sign in. Please choose another name for the site.`,
    );
  }
  if (((await selectSiteIdAt(db, domain)) ?? scope.siteId) !== scope.siteId) throw taken(domain);
}

/** Asks a name server, so call it before the transaction. */
export async function refuseUnlessOwnDomain(
  deps: Deps,
  scope: SiteScope,
  domain: string,
  dashboardHost: string,
): Promise<void> {
  await refuseUnavailable(deps, scope, domain, dashboardHost);
  if (await isFirstAccount(deps, scope)) return;
  await spend(deps, CHECKS, scope.siteId);
  const { name, value, state } = await checkProof(deps.config, domain, scope.siteId);
  if (state === 'found') return;
  const outcome = state === 'unknown' ? 'The name server did not answer' : 'That record was not found';
  throw new AppError(
    'forbidden',
    `To show that ${domainToUnicode(domain)} is yours, add a DNS record of type TXT, named ${name}, with the value ${value}. ${outcome}, so please try again later.`,
  );
}

/** Inside `changeSite`. */
export async function saveDomain(deps: Deps, scope: SiteScope, domain: string | null): Promise<void> {
  const before = (await getSite(deps, scope)).settings.domain;
  if (domain === before) return;
  if (!(await updateDomain(deps.db, scope, domain))) throw taken(String(domain));
  const label = domainToUnicode(domain ?? before ?? '');
  await recordEvents(deps, scope, [{ type: domain ? 'domain.set' : 'domain.removed', label }]);
  for (const name of [before, domain]) {
    if (name) deps.afterCommit(() => deps.signals.emit('domainChanged', name));
  }
}

/** Keeps the name while its owner waits for DNS. That gives no right to it, and keeps nobody else from it. */
export async function wantDomain(
  deps: Deps,
  scope: SiteScope,
  domain: string | null,
  dashboardHost: string,
): Promise<void> {
  if (domain) await refuseUnavailable(deps, scope, domain, dashboardHost);
  await updateWantedDomain(deps.db, scope, domain);
}

/** The records of the domain that is being set up, or else of the one in use. */
export async function checkSetup(deps: Deps, scope: SiteScope): Promise<DomainSetup | null> {
  const used = (await getSite(deps, scope)).settings.domain;
  const domain = (await selectWantedDomain(deps.db, scope)) ?? used;
  if (!domain) return null;
  await spend(deps, CHECKS, scope.siteId);
  const inUse = domain === used;
  const needsProof = !inUse && !(await isFirstAccount(deps, scope));
  const [{ record, addresses }, proof] = await Promise.all([
    checkRoute(deps.config, domain),
    needsProof && checkProof(deps.config, domain, scope.siteId),
  ]);
  const records = proof ? [record, proof] : [record];
  return { domain, spelling: domainToUnicode(domain), inUse, records, addresses };
}
