import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toPassages } from './passages.ts';
import { collapseSpace, htmlToText } from './plain-text.ts';

const outline = (html: string, maxChars = 500) =>
  toPassages(html, maxChars).map(({ headings, text }) => [headings.join(' > '), text]);

describe('toPassages', () => {
  it('gives each section the headings above it', () => {
    expect(outline('<p>Hi.</p><h1>Shop</h1><h2>Post</h2><p>Daily.</p><h2>Tax</h2><p>None.</p>')).toEqual([
      ['', 'Hi.'],
      ['Shop > Post', 'Daily.'],
      ['Shop > Tax', 'None.'],
    ]);
  });

  it.each([
    ['<p><strong>Parking</strong></p><p>Behind the shop.</p>', 'Parking', 'Behind the shop.'],
    ['<p><b>Parking<br></b>Behind the shop.</p>', 'Parking', 'Behind the shop.'],
    ['<p>Can I park?</p><p>Yes.</p>', 'Can I park?', 'Yes.'],
    ['<p>Can I park?</p><p><b>Yes</b></p><p>It is free.</p>', 'Can I park?', 'Yes\nIt is free.'],
    ['<p><b>Can I park?</b> Yes.</p>', 'Can I park?', 'Yes.'],
    ['<p>Q: Can I park? A: Yes.</p>', 'Q: Can I park?', 'A: Yes.'],
    ['Q: Can I park?\nA: Yes.', 'Q: Can I park?', 'A: Yes.'],
    ['<p>可以停车吗？</p><p>可以。</p>', '可以停车吗？', '可以。'],
  ])('finds the heading in %s', (html, heading, text) => {
    expect(outline(html)).toEqual([[heading, text]]);
  });

  it('keeps a heading with nothing under it, and a bold last line, as text', () => {
    expect(outline('<h2>Soon</h2><h2>Now</h2><p>Open.</p><p><b>Come in</b></p>')).toEqual([
      ['', 'Soon'],
      ['Now', 'Open.\nCome in'],
    ]);
  });

  it('keeps a list with its lead-in', () => {
    const html = '<p>We bake every morning.</p><p>Bring:</p><ul><li>a bag</li><li>some coins</li></ul>';
    expect(outline(html, 35).map(([, text]) => text)).toEqual([
      'We bake every morning.',
      'Bring:\na bag\nsome coins',
    ]);
  });

  it('numbers the rest of a cut list from where it stopped', () => {
    expect(toPassages('<ol><li>Wash it</li><li>Dry it</li><li>Fold it</li></ol>', 15)[1]).toMatchObject({
      html: '<ol start="3"><li>Fold it</li></ol>',
      continued: true,
    });
  });

  it('keeps a link on both sides of a cut between sentences', () => {
    expect(
      toPassages('<p><a href="https://a.test">One two. Three four.</a></p>', 12).map((p) => p.html),
    ).toEqual([
      '<p><a href="https://a.test">One two. </a></p>',
      '<p><a href="https://a.test">Three four.</a></p>',
    ]);
  });

  it('never cuts a character in half', () => {
    expect(toPassages('𠮷'.repeat(4), 5).map(({ text }) => text)).toEqual(['𠮷𠮷', '𠮷𠮷']);
  });

  it('keeps a section that is only an image', () => {
    expect(toPassages('<h2>Map</h2><img src="/map.png"><p><br></p>', 50)).toEqual([
      { headings: ['Map'], html: '<p><img src="/map.png"></p>', text: '' },
    ]);
  });

  it('fits the limit, quotes the card and loses no text, whatever the card', () => {
    const word = fc.constantFrom(
      'Tea',
      ' ',
      'is hot. ',
      'Why?',
      'Q: ',
      '退款政策说明',
      '。',
      '&amp;',
      '\n',
      '<br>',
      '<img src="x">',
    );
    const words = fc.array(word, { maxLength: 12 }).map((parts) => parts.join(''));
    const wrap = (tags: string[], inner: fc.Arbitrary<string>) =>
      fc.tuple(fc.constantFrom(...tags), inner).map(([tag, html]) => `<${tag}>${html}</${tag}>`);
    const many = (part: fc.Arbitrary<string>) =>
      fc.array(part, { maxLength: 4 }).map((parts) => parts.join(''));
    const inline = many(fc.oneof(words, wrap(['strong', 'em'], words)));
    const block = fc.oneof(
      inline,
      wrap(['p', 'h1', 'h2', 'pre', 'blockquote', 'div'], inline),
      wrap(['ul', 'ol'], many(wrap(['li'], fc.oneof(inline, many(wrap(['p'], inline)))))),
      wrap(['table'], many(wrap(['tr'], many(wrap(['td'], inline))))),
    );
    const letters = (text: string) => text.replace(/\s/g, '');

    fc.assert(
      fc.property(many(block), fc.integer({ min: 1, max: 120 }), (html, maxChars) => {
        const card = htmlToText(html);
        const passages = toPassages(html, maxChars);
        for (const { text, html: own } of passages) {
          expect(text.length).toBeLessThanOrEqual(maxChars);
          expect(collapseSpace(card)).toContain(collapseSpace(text));
          expect(htmlToText(own)).toBe(text);
        }
        const kept = letters(passages.map(({ headings, text }) => headings.join('') + text).join(''));
        const wanted = letters(card);
        let at = 0;
        for (const letter of kept) if (letter === wanted[at]) at++;
        expect(at).toBe(wanted.length);
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});
