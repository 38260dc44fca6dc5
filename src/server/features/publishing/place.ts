import type { FastifyRequest } from 'fastify';
import { type Place, siteAddress, siteBase } from '../../../contract/site-addresses.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Site } from '../sites/sites.service.ts';

export type ServerPlace = Extract<Place, { kind: 'server' }>;

/** Where the request reads the site. All links in the reply are made from this. */
export function placeOf({ config }: Deps, { scope, settings }: Site, request: FastifyRequest): ServerPlace {
  return {
    kind: 'server',
    base: request.domainSiteId ? '' : siteBase(scope.siteId),
    url: siteAddress(scope.siteId, settings.domain, config.publicUrl),
  };
}
