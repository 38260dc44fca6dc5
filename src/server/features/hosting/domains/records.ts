import { Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import type { DnsRecord } from '../../../../contract/domains.ts';
import { isLocalHost } from '../../../../contract/links.ts';
import type { Config } from '../../../config.ts';
import { errorCode } from '../../../platform/errors/errors.ts';
import { hostNameOf } from '../../../platform/http/hosts.ts';
import { SECOND } from '../../../platform/time/durations.ts';

// Owners learn only whether a record is right, never what it holds: the name server may know an internal network.

/** The values of a name's records. Undefined where the name server failed. */
type Values = string[] | undefined;

const NO_SUCH_RECORD = ['ENOTFOUND', 'ENODATA', 'EBADNAME'];

/** A new one has nothing cached, so that "Check again" does. */
function createResolver({ dnsServers }: Config): Resolver {
  const resolver = new Resolver({ timeout: 2 * SECOND, tries: 2 });
  if (dnsServers.length > 0) resolver.setServers(dnsServers);
  return resolver;
}

function valuesOf(lookup: Promise<string[]>): Promise<Values> {
  return lookup.catch((error: unknown) => (NO_SUCH_RECORD.includes(errorCode(error)) ? [] : undefined));
}

async function addressesOf(resolver: Resolver, name: string): Promise<Values> {
  const [v4, v6] = await Promise.all([valuesOf(resolver.resolve4(name)), valuesOf(resolver.resolve6(name))]);
  return v4 && [...v4, ...(v6 ?? [])];
}

function stateOf(values: Values, right: string[]): DnsRecord['state'] {
  if (!values) return 'unknown';
  if (values.some((value) => right.includes(value))) return 'found';
  return values.length > 0 ? 'different' : 'missing';
}

/** It names the site, so nobody else's claim can rest on it. */
export async function checkProof(config: Config, domain: string, siteId: string): Promise<DnsRecord> {
  const name = `_askwell.${domain}`;
  const value = `askwell-site=${siteId}`;
  const texts = createResolver(config)
    .resolveTxt(name)
    .then((records) => records.map((chunks) => chunks.join('').trim()));
  return { purpose: 'proof', type: 'TXT', name, value, state: stateOf(await valuesOf(texts), [value]) };
}

/** Address records that lead to the same server are as good as the CNAME record. */
export async function checkRoute(
  config: Config,
  domain: string,
): Promise<{ record: DnsRecord; addresses: string[] }> {
  const resolver = createResolver(config);
  const host = hostNameOf(config.publicUrl).replace(/^\[|\]$/g, '');
  const type = isIP(host) ? (isIP(host) === 4 ? 'A' : 'AAAA') : 'CNAME';
  const [aliases, found, addresses = []] = await Promise.all([
    valuesOf(resolver.resolveCname(domain)),
    addressesOf(resolver, domain),
    type === 'CNAME' && !isLocalHost(host) ? addressesOf(resolver, host) : undefined,
  ]);
  const targets = aliases?.length ? [...aliases.map((name) => name.toLowerCase()), ...(found ?? [])] : found;
  const state = stateOf(targets, [host, ...addresses]);
  return { record: { purpose: 'route', type, name: domain, value: host, state }, addresses };
}
