import dns, { type LookupAddress, type LookupOptions } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { buildConnector, type Dispatcher, Pool } from 'undici';
import type { Config } from '../../config.ts';
import { AppError } from '../errors/errors.ts';
import { SECOND } from '../time/durations.ts';
import { mayConnect } from './address-rule.ts';
import { createAgent } from './proxy.ts';

export type Guard = Pick<Config, 'fetchAllow' | 'proxy'>;
type Allowed = readonly string[];

const TUNNEL_MS = 10 * SECOND;
const NAMES_HINT = 'If the proxy needs the names of websites, whoever runs Askwell can set PROXY_NAMES=on.';

function refusal(host: string): AppError {
  return new AppError(
    'unreadable',
    `${host} is a private address, which Askwell does not connect to. Whoever runs Askwell can allow it with FETCH_ALLOW.`,
  );
}

/** Without the brackets of an IPv6 address. */
function bareHost(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, '');
}

async function permittedAddresses(
  hostname: string,
  allowed: Allowed,
  options?: LookupOptions,
): Promise<[LookupAddress, ...LookupAddress[]]> {
  const host = bareHost(hostname);
  const found = await dns.promises.lookup(host, { ...options, all: true });
  const [first, ...rest] = found.filter(({ address }) => mayConnect(address, allowed));
  if (!first) throw refusal(host);
  return [first, ...rest];
}

/** Says at once what the guard would say on connecting. A name that leads nowhere yet passes. */
export async function refusePrivateHost(hostname: string, allowed: Allowed): Promise<void> {
  await permittedAddresses(hostname, allowed).catch((error: unknown) => {
    if (error instanceof AppError) throw error;
  });
}

function guardedConnector(allowed: Allowed): buildConnector.connector {
  const lookup: LookupFunction = (host, options, callback) => {
    permittedAddresses(host, allowed, options).then(
      (found) => (options.all ? callback(null, found) : callback(null, found[0].address, found[0].family)),
      (error) => callback(error, []),
    );
  };
  const connect = buildConnector({ lookup });
  return (options, callback) => {
    // An address given as numbers is never looked up.
    const host = bareHost(options.hostname);
    if (isIP(host) && !mayConnect(host, allowed)) return callback(refusal(host), null);
    return connect(options, callback);
  };
}

/** Asks the proxy for tunnels by the address that was checked, so that its own look-up cannot lead elsewhere. */
function guardedTunnels(proxy: Pool, allowed: Allowed): Pool {
  const open = proxy.connect.bind(proxy);
  async function connect(request: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    const { hostname, port } = new URL(`tunnel://${request.path}`);
    const found = await permittedAddresses(hostname, allowed).catch((error: unknown) => {
      if (error instanceof AppError) throw error;
      throw new AppError('unreadable', `${hostname} was not found. Please check the spelling. ${NAMES_HINT}`);
    });
    // Many proxies have no IPv6.
    const { address, family } = found.find(({ family }) => family === 4) ?? found[0];
    const path = `${family === 6 ? `[${address}]` : address}:${port}`;
    const tunnel = await open({
      ...request,
      path,
      headers: Object.assign({}, request.headers, { host: path }),
    });
    if (tunnel.statusCode === 200) return tunnel;
    tunnel.socket.on('error', () => {}).destroy();
    const advice = tunnel.statusCode === 407 ? 'It needs the right user name and password.' : NAMES_HINT;
    throw new AppError(
      'unreadable',
      `The proxy answered with error ${tunnel.statusCode} for ${hostname}. ${advice}`,
    );
  }
  return Object.assign(proxy, { connect });
}

export interface GuardedAgent {
  /** What to send a request for this address with. */
  towards(url: URL): Promise<Dispatcher>;
  destroy(): Promise<void>;
}

/**
 * Checks the very address that is connected to, so that a name cannot change its answer after a check. A proxy that
 * is given names looks them up itself, so there a name can only be checked beforehand.
 */
export function createGuardedAgent({ fetchAllow, proxy }: Guard): GuardedAgent {
  const agent = createAgent(proxy, {
    connect: guardedConnector(fetchAllow),
    // Without a tunnel, a proxy would send the checked address to the website in place of its name.
    proxyTunnel: !proxy?.takesNames,
    clientFactory(origin, options) {
      const pool = new Pool(origin, { ...options, headersTimeout: TUNNEL_MS });
      return proxy?.takesNames ? pool : guardedTunnels(pool, fetchAllow);
    },
  });
  return {
    async towards({ hostname }) {
      if (proxy?.takesNames) await refusePrivateHost(hostname, fetchAllow);
      return agent;
    },
    destroy: () => agent.destroy(),
  };
}
