import { expect, test } from 'vitest';
import { stopClock } from '../../../../test/support/clock.ts';
import { parseConfig } from '../../config.ts';
import { MINUTE } from '../time/durations.ts';
import { createThrottle } from './rate-limits.ts';

test('an IPv6 network is one caller, and so is an IPv4 address in either spelling', () => {
  const clock = stopClock();
  const throttle = createThrottle(parseConfig({}), { name: 'test', max: 1, windowMs: MINUTE, what: 'calls' });
  for (const caller of ['2001:db8:0:1::1', '2001:db8:0:2::1', '::ffff:192.0.2.1', '::ffff:192.0.2.2'])
    throttle(caller);
  expect(() => throttle('2001:db8:0:1:ffff::2')).toThrow('Too many calls');
  expect(() => throttle('192.0.2.1')).toThrow('Too many calls');
  clock.advance(MINUTE);
  expect(() => throttle('192.0.2.1')).not.toThrow();
});
