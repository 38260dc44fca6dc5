import { expect, it } from 'vitest';
import { isolateNumbers, splitAtNumbers } from './numbers.ts';

it.each(['+44 20 7946 0958', '(020) 7946-0958', '+1 (415) 555 0132', '(+971) 4 123 4567', '٠٥٠ ١٢٣ ٤٥٦٧'])(
  'keeps %s in one piece among right-to-left words',
  (number) => {
    expect(splitAtNumbers(`اتصل على ${number}.`)).toEqual(['اتصل على ', number, '.']);
  },
);

it('leaves left-to-right text, ranges, tags and entities alone', () => {
  expect(splitAtNumbers('Call +44 20 7946 0958.')).toHaveLength(1);
  const html = '<p>من 900 - 1700 &#128512; <a href="tel:+442079460958">هنا</a></p>';
  expect(isolateNumbers(html)).toBe(html);
});
