import { expect, test } from 'vitest';
import { mayConnect } from './address-rule.ts';

test.each(['93.184.216.34', '172.32.0.1', '2606:2800:220:1::1', '::ffff:93.184.216.34'])(
  '%s is public',
  (ip) => {
    expect(mayConnect(ip, [])).toBe(true);
  },
);

test.each([
  ...[
    '127.0.0.1',
    '127.8.9.1',
    '0.0.0.0',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
  ],
  ...['224.0.0.1', '255.255.255.255', '198.18.0.1', '::', '::1', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1'],
  ...[
    '::ffff:127.0.0.1',
    '::ffff:a00:1',
    '::7f00:1',
    '64:ff9b::7f00:1',
    '64:ff9b:1::a00:1',
    '2002:7f00:1::',
    'example.com',
    '',
  ],
])('%j is refused', (ip) => {
  expect(mayConnect(ip, [])).toBe(false);
});

test('the allowed list opens its own ranges and no others', () => {
  const allowed = ['10.1.0.0/16', '192.168.1.5', 'fd00::/8'];
  const open = ['10.1.200.3', '::ffff:10.1.0.1', '192.168.1.5', 'fd00::7'];
  const closed = ['10.2.0.1', '192.168.1.6', '127.0.0.1', '::1'];
  expect([...open, ...closed].filter((ip) => mayConnect(ip, allowed))).toEqual(open);
});
