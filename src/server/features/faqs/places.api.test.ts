import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();

// Each step deletes (-), restores (+), adds (*) or orders (=) the FAQs that its letters name.
test.each([
  ['-B =DCA +B', 'DCAB'],
  ['-B =ADC +B', 'ABDC'],
  ['-A =DCB +A', 'DCAB'],
  ['-A =DCB =CBD +A', 'CABD'],
  ['-BC =DA +C +B', 'DABC'],
  ['-B -C =DA =AD +B +C', 'ABCD'],
  ['-AB =DC +B +A', 'DABC'],
  ['-C =BDA -B =AD +BC', 'ABCD'],
  ['-D *E +D', 'ABCDE'],
  ['-ABCD *E +DCBA', 'ABCDE'],
  ['-BCD *EFG +BCD', 'ABCDEFG'],
  ['-A =DCB =BDC +A', 'ABDC'],
  ['-BD +B +D', 'ABCD'],
])('a restored FAQ returns beside its old neighbour, to a place of its own: %s', async (steps, expected) => {
  const owner = await askwell.owner();
  const idOf = (letter: string) => 10_000_000 + letter.charCodeAt(0);
  for (const [sign, ...letters] of `*ABCD ${steps}`.split(' ')) {
    const ids = letters.map(idOf);
    if (sign === '*') await owner.addFaqs(letters.map((question) => ({ id: idOf(question), question })));
    if (sign === '-') await ok(owner.post('/api/faqs/deleteBulk', { ids }));
    if (sign === '+') await ok(owner.post('/api/bin/faqs/restore', { ids }));
    if (sign === '=')
      await ok(owner.post('/api/faqs/reorder', { faqs: ids.map((id, order) => ({ id, order })) }));
  }
  const faqs = await owner.faqs();
  expect(faqs.map((faq) => faq.question).join('')).toBe(expected);
  expect(new Set(faqs.map((faq) => faq.order)).size).toBe(expected.length);
});
