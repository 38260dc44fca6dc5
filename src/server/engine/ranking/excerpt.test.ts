import { expect, test } from 'vitest';
import { cutExcerpt } from './excerpt.ts';

const OTHER = `<p>${'Our family opened the shop long ago. '.repeat(6).trim()}</p>`;
const cut = async (html: string, question: string) => (await cutExcerpt(html, question, async () => 0)).html;

test('takes the sentence that answers and the two after it, with their links', async () => {
  const answer = 'We <a href="https://shop.example">repair kettles</a>. It takes a week. It is free. ';
  expect(await cut(`${OTHER}<p>Tea is sold loose. ${answer}Cups are white.</p>`, 'Can you repair it?')).toBe(
    `<p>${answer}</p>`,
  );
});

test.each(['How do I descale?', 'Can I use vinegar?'])(
  'keeps steps whole and with their introduction: %s',
  async (question) => {
    const steps =
      '<p>To descale:</p><ol><li>Add vinegar.</li><li>Boil.</li><li>Rinse.</li><li>Dry.</li></ol>';
    expect(await cut(OTHER + steps + OTHER, question)).toBe(steps);
  },
);

test('goes by meaning where no word is shared', async () => {
  const { html, closeness } = await cutExcerpt(`${OTHER}<p>Dogs are welcome.</p>`, 'Pets?', async (text) =>
    text.startsWith('Dogs') ? 0.9 : 0,
  );
  expect([html, closeness]).toEqual(['<p>Dogs are welcome.</p>', 0.9]);
});
