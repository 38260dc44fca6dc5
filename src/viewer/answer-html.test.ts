import { expect, it } from 'vitest';
import { TEXTS } from '../contract/texts/index.ts';
import { presentAnswer } from './answer-html.ts';

const present = (html: string) => presentAnswer(html, 'light', TEXTS.en.answer);

it('opens web links in a new tab, and others in place', () => {
  expect(present('<a href="https://example.com">a</a><a href="#faq-1">b</a><a href="tel:1">c</a>')).toBe(
    '<a href="https://example.com" target="_blank" rel="noopener">a</a><a href="#faq-1">b</a><a href="tel:1">c</a>',
  );
});

it('leaves text that looks like markup or a style alone', () => {
  const html =
    '<pre>&lt;a href="https://example.com"&gt; &lt;h1&gt; margin-left:2em;</pre><img alt="margin-left:2em" />';
  expect(present(html)).toBe(html.replace('<img', '<img loading="lazy"'));
});

it('indents from the side on which the text starts', () => {
  expect(present('<p style="text-align:left;margin-left:4em">a</p>')).toBe(
    '<p style="text-align:left;margin-inline-start:4em">a</p>',
  );
});

it("names a callout's kind in the page's language", () => {
  expect(presentAnswer('<div data-callout="tip">a</div>', 'light', TEXTS.de.answer)).toBe(
    '<div data-callout="tip" role="note" aria-label="Tipp">a</div>',
  );
});
