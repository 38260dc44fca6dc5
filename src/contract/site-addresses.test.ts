import { expect, it } from 'vitest';
import { addressOf, fileOf, PATHS, RESERVED_SLUGS } from './site-addresses.ts';

it.each([
  ['/view/abc', PATHS.home, '/view/abc'],
  ['', PATHS.home, '/'],
  ['https://help.example.com', PATHS.home, 'https://help.example.com/'],
  ['https://help.example.com', PATHS.section('billing', 2), 'https://help.example.com/sections/billing/2'],
  ['..', PATHS.markdown('größe'), '../gr%C3%B6%C3%9Fe.md'],
  ['', PATHS.topic('../r&d 100%'), '/topics/_2e__2e__2f_r_26_d-100_25_'],
])('links from the base %j to %j', (base, path, address) => {
  expect(addressOf(base, path)).toBe(address);
});

it('gives pages a file of their own', () => {
  expect([PATHS.home, PATHS.answer('returns'), PATHS.markdown('returns')].map(fileOf)).toEqual([
    'index.html',
    'returns.html',
    'returns.md',
  ]);
});

it('reserves the name of every document that is not an answer', () => {
  const { answer, markdown, ...others } = PATHS;
  for (const path of Object.values(others)) {
    const file = fileOf(typeof path === 'string' ? path : path('2' as never));
    expect(RESERVED_SLUGS).toContain(file.split(/[./]/)[0]);
  }
});
