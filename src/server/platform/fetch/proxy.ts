import { Agent, type Dispatcher, EnvHttpProxyAgent, setGlobalDispatcher } from 'undici';
import type { ProxySettings } from '../../config.ts';

/** To a proxy, these would mean its own machine. */
const THIS_MACHINE = 'localhost,127.0.0.1,[::1]';

/** Connects through the operator's proxy, where there is one and NO_PROXY does not name the host. */
export function createAgent(
  proxy: ProxySettings | undefined,
  options: EnvHttpProxyAgent.Options,
): Dispatcher {
  if (!proxy) return new Agent({ connect: options.connect });
  return new EnvHttpProxyAgent({
    ...options,
    httpProxy: proxy.http,
    httpsProxy: proxy.https,
    noProxy: proxy.except === '*' ? '*' : `${proxy.except},${THIS_MACHINE}`,
  });
}

/** For the addresses that the operator gave, which need no guard: those of models, their hub and another Askwell. */
export function useProxyByDefault(proxy: ProxySettings): void {
  // Most proxies open tunnels to port 443 alone.
  setGlobalDispatcher(createAgent(proxy, { proxyTunnel: false }));
}
