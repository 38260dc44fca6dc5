import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector } from 'undici';
import { AppError } from '../errors/errors.ts';
import { mayConnect } from './address-rule.ts';

export function refusal(host: string): AppError {
  return new AppError(
    'unreadable',
    `${host} is a private address, which Askwell does not connect to. Whoever runs Askwell can allow it with FETCH_ALLOW.`,
  );
}

/** Without the brackets of an IPv6 address. */
export function bareHost(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, '');
}

/** Checks the very address that is connected to, so that a name cannot change its answer after a check. */
export function createGuardedAgent(allowed: readonly string[]): Agent {
  const guardedLookup: LookupFunction = (host, options, callback) => {
    lookup(host, { ...options, all: true }, (error, found) => {
      if (error) return callback(error, []);
      const permitted = found.filter(({ address }) => mayConnect(address, allowed));
      const [first] = permitted;
      if (!first) return callback(refusal(host), []);
      return options.all ? callback(null, permitted) : callback(null, first.address, first.family);
    });
  };
  const connect = buildConnector({ lookup: guardedLookup });

  return new Agent({
    connect(options, callback) {
      // An address given as numbers is never looked up.
      const host = bareHost(options.hostname);
      if (isIP(host) && !mayConnect(host, allowed)) return callback(refusal(host), null);
      return connect(options, callback);
    },
  });
}
