import { siteAddress } from '../../../contract/site-addresses.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { selectDomain } from './sites.queries.ts';

/** The absolute address under which visitors reach the site. The `url` of every FAQ and section is made from it. */
export async function getSiteBase({ config, db }: Deps, scope: SiteScope): Promise<string> {
  return siteAddress(scope.siteId, await selectDomain(db, scope), config.publicUrl);
}
