import { expect, it } from 'vitest';
import { CATALOGUE } from './catalogue.ts';
import { createRecogniser } from './recognise.ts';

it('knows each of its own examples by words alone', async () => {
  const recognise = await createRecogniser([], undefined);
  const misread = CATALOGUE.filter(({ example, question }) => recognise(example)?.question !== question);
  expect(misread.map(({ example }) => [example, recognise(example)?.question])).toEqual([]);
});
