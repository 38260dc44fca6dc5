import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { escapeHtml } from '../../../contract/escape-html.ts';
import { VIDEO_HOSTS } from '../../../contract/videos.ts';
import { sanitize } from './sanitize.ts';

const SEEDED = { seed: 2, numRuns: 1500 };
const OWN_ORIGIN = 'https://help.example.com';

const tags = fc.constantFrom(
  ...'p a img iframe span b h2 li ol table td pre script style svg math form input object base meta textarea noscript xmp template select constructor'.split(
    ' ',
  ),
);
const values = fc.oneof(
  fc.constantFrom(
    'javascript:x()',
    ' JaVa\tScRiPt:x()',
    '&#106;avascript:x()',
    '\u0001javascript:x()',
    'data:text/html,x',
    'example.com/prices',
    '//other.example/a.png',
    '/\\other.example/a.png',
    '/\t/other.example/a.png',
    '/uploads/ab.png',
    'https://youtu.be/abcdefghijk',
    'https://youtube.com.other.example/embed/abcdefghijk',
    'color:red;position:fixed',
    'font-family:Lora;background:url(//other.example)',
    '"><script>x()</script>',
  ),
  fc.string(),
);
const attributes = fc
  .array(
    fc.tuple(
      fc.constantFrom('href', 'src', 'style', 'alt', 'onerror', 'srcdoc', 'srcset', 'id', 'class', 'start'),
      values,
    ),
    { maxLength: 3 },
  )
  .map((pairs) => pairs.map(([name, value]) => ` ${name}="${value}"`).join(''));
const markup = fc
  .array(
    fc.oneof(
      {
        weight: 3,
        arbitrary: fc.tuple(tags, attributes).map(([tag, attributes]) => `<${tag}${attributes}>`),
      },
      tags.map((tag) => `</${tag}>`),
      fc.constantFrom('<!--', '-->', '<![CDATA[', '<', '>', '&lt;script&gt;', '&amp;lt;', '"'),
      fc.string(),
    ),
    { maxLength: 14 },
  )
  .map((parts) => parts.join(''));

function bodyOf(html: string) {
  return parseHTML(`<html><body>${html}</body></html>`).document.body;
}

test('nothing that runs, loads from elsewhere or covers the page gets through', () => {
  fc.assert(
    fc.property(markup, (html) => {
      for (const element of bodyOf(sanitize(html)).querySelectorAll('*')) {
        expect(element.localName).toMatch(/^(?:p|a|img|iframe|span|strong|br|h2|li|ol|table|td|pre|em|u|s)$/);
        for (const { name, value } of element.attributes) {
          expect(name).toMatch(/^(?:href|src|alt|style|start)$/);
          if (name === 'style') expect(value).not.toMatch(/url|position/);
          if (name === 'href' && URL.canParse(value, OWN_ORIGIN)) {
            expect(new URL(value, OWN_ORIGIN).protocol).toMatch(/^(?:https?|mailto|tel|sms):$/);
          }
          if (name === 'src') {
            expect(element.localName === 'img' ? [OWN_ORIGIN] : VIDEO_HOSTS).toContain(
              new URL(value, OWN_ORIGIN).origin,
            );
          }
        }
      }
    }),
    SEEDED,
  );
});

test('every element that is opened is closed, in order', () => {
  fc.assert(
    fc.property(markup, (html) => {
      const open = [];
      for (const [, end, name] of sanitize(html).matchAll(/<(\/?)(?!br|hr|img)(\w+)/g)) {
        if (end) expect(name).toBe(open.pop());
        else open.push(name);
      }
      expect(open).toEqual([]);
    }),
    SEEDED,
  );
});

test('saving stored HTML again keeps its text', () => {
  fc.assert(
    fc.property(markup, (html) => {
      const once = sanitize(html);
      expect(bodyOf(sanitize(once)).textContent).toBe(bodyOf(once).textContent);
    }),
    SEEDED,
  );
});

test('text stays the same text', () => {
  fc.assert(
    fc.property(fc.oneof(markup, fc.string({ unit: 'grapheme' })), (text) => {
      expect(bodyOf(sanitize(`<p>${escapeHtml(text)}</p>`)).textContent).toBe(text);
    }),
    SEEDED,
  );
});

test.each([
  '<h3 style="text-align:center">A</h3><blockquote><p style="margin-left:2em"><u>B</u></p></blockquote>',
  '<ol start="3"><li><p><strong>A</strong> <em>B</em></p></li></ol><pre><code>a &lt; b\n  c</code></pre>',
  '<p><span style="color:#ff0000;background-color:#ffff00">A</span> <a href="tel:+4912345">B</a></p>',
  '<table><tbody><tr><th colspan="2">A</th></tr></tbody></table><img src="/uploads/ab.png" alt="B" />',
  '<table><tbody><tr><td style="text-align:right"><p>5</p></td></tr></tbody></table>',
  '<ol start="2" type="a"><li>A</li></ol><img src="/uploads/ab.png" alt="" width="320" />',
  '<div data-callout="warning"><p><strong>Title</strong></p><p>A</p></div>',
  '<pre><code class="language-c++">a</code></pre>',
])('what the editor makes is kept: %s', (html) => {
  expect(sanitize(html)).toBe(html);
});

test.each([
  [
    '<iframe src="https://youtu.be/abcdefghijk"></iframe><p>A</p>',
    '<iframe src="https://www.youtube-nocookie.com/embed/abcdefghijk"></iframe><p>A</p>',
  ],
  [
    '<p><a href="javascript:x()">A</a> <a href="help@example.com">B</a></p>',
    '<p>A <a href="mailto:help@example.com">B</a></p>',
  ],
  ['<p><img src="cid:logo">A <b>B</b></p><p>C</p>', '<p>A <strong>B</strong></p><p>C</p>'],
  [
    '<p><img src="https://other.example/a.png" alt="A"> B <i>C</i></p>',
    '<p><a href="https://other.example/a.png">A</a> B <em>C</em></p>',
  ],
  ['<b style="font-weight:normal"><p>A</p></b>', '<p>A</p>'],
  [
    '<table><tr><td align="CENTER" width="90" style="color:red">A</td></tr></table>',
    '<table><tr><td style="text-align:center">A</td></tr></table>',
  ],
  ['<ol style="list-style-type: upper-roman"><li>A</li></ol>', '<ol type="I"><li>A</li></ol>'],
  ['<ol type="disc"><li>A</li></ol>', '<ol><li>A</li></ol>'],
  [
    '<img src="/a.png" width="900" height="9" style="width: 199.6px">',
    '<img src="/a.png" alt="" width="200" />',
  ],
  ['<img src="/a.png" width="50%">', '<img src="/a.png" alt="" />'],
  ['<div data-callout="banner" class="tools">A</div><p data-callout="tip">B</p>', '<div>A</div><p>B</p>'],
  ['<code class="banner language-js">A</code>', '<code class="language-js">A</code>'],
])('%s becomes %s', (html, clean) => {
  expect(sanitize(html)).toBe(clean);
});

test('nesting is limited, but not length', () => {
  expect(sanitize('<div>'.repeat(500))).toHaveLength(500 * '<div></div>'.length);
  expect(() => sanitize('<div>'.repeat(501))).toThrow('at most 500 levels');
  expect(() => sanitize('<p>A<br><img src="/a.png">'.repeat(2000))).not.toThrow();
});
