import fc from 'fast-check';
import { expect, it } from 'vitest';
import { clipToTokens, estimateTokens } from './tokens.ts';

it('counts every byte of digits, punctuation and other scripts', () => {
  expect(estimateTokens('如何申请退款？')).toBe(21);
  expect(estimateTokens('?1=2&3=4')).toBe(8);
});

it('clips to a well-formed start that fits', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(40), (text, max) => {
      const clipped = clipToTokens(text, max);
      expect(text.startsWith(clipped) && clipped.isWellFormed()).toBe(true);
      expect(estimateTokens(clipped)).toBeLessThanOrEqual(max);
      if (estimateTokens(text) <= max) expect(clipped).toBe(text);
    }),
  );
});
