import { colord } from 'colord';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contrast } from '../../contract/colors.ts';
import { themeVariables } from './theme.ts';

it('keeps text readable with any accent colour, in light and dark', () => {
  const channel = fc.integer({ min: 0, max: 255 });
  fc.assert(
    fc.property(fc.record({ r: channel, g: channel, b: channel }), fc.boolean(), (rgb, darkMode) => {
      const theme = themeVariables({
        accentColor: colord(rgb).toHex(),
        darkMode,
        followDevice: false,
        font: 'Inter',
        language: 'en',
      });
      expect(contrast(theme['--link'], theme['--surface'])).toBeGreaterThanOrEqual(4.5);
      expect(contrast(theme['--on-accent'], theme['--accent'])).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 1, numRuns: 300 },
  );
});
