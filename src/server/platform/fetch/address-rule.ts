import ipaddr from 'ipaddr.js';

function within(address: ipaddr.IPv4 | ipaddr.IPv6, range: string): boolean {
  const [network, bits] = range.includes('/')
    ? ipaddr.parseCIDR(range)
    : [ipaddr.process(range), address.kind() === 'ipv4' ? 32 : 128];
  return network.kind() === address.kind() && address.match(network, bits);
}

/** Public addresses may be fetched, and others only where `allowed` lists them. */
export function mayConnect(ip: string, allowed: readonly string[]): boolean {
  if (!ipaddr.isValid(ip)) return false;
  const address = ipaddr.process(ip);
  // The library also calls unassigned IPv6 ranges unicast, among them the one that embeds IPv4 addresses.
  const isPublic =
    address.range() === 'unicast' && (address.kind() === 'ipv4' || within(address, '2000::/3'));
  return isPublic || allowed.some((range) => within(address, range));
}
