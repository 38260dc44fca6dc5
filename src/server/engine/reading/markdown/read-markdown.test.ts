import { expect, test } from 'vitest';
import { sanitize } from '../../../platform/html/sanitize.ts';
import { describeLeftOut } from '../left-out.ts';
import { type MarkdownOptions, readMarkdown } from './read-markdown.ts';

const html = (text: string, dialect?: MarkdownOptions['dialect']) =>
  sanitize(readMarkdown(text, { dialect }).html)
    .replace(/<span><\/span>|<div>(.*)<\/div>/gs, '$1')
    .replace(/>\n+/g, '>');
const notes = (text: string) => describeLeftOut(readMarkdown(text, { dialect: 'mdx' }).leftOut);
const warning = (content: string) => `<div data-callout="warning">${content}</div>`;
const TITLE = '<p><strong>Hot</strong></p>';
const GLOVES = '<p>Wear <em>gloves</em>.</p>';

test.each([
  [':::warning\nWear *gloves*.\n:::', GLOVES],
  [':::danger[Hot]\n\nWear *gloves*.\n\n:::', TITLE + GLOVES],
  [':::caution Hot\nWear *gloves*.\n:::', TITLE + GLOVES],
  [':::warning\nWear *gloves*.', GLOVES],
  ['!!! warning\n    Wear *gloves*.', GLOVES],
  ['!!! danger inline end "Hot"\n\n\tWear *gloves*.', TITLE + GLOVES],
  ['???+ warning "Hot"\n\n    Wear *gloves*.', `<p>Hot</p>${GLOVES}`],
  ['/// warning | Hot\nWear *gloves*.\n///', TITLE + GLOVES],
  ['{% hint style="danger" %}\nWear *gloves*.\n{% endhint %}', GLOVES],
  ['{% hint style="warning" %}\n* Gloves\n{% endhint %}', '<ul><li>Gloves</li></ul>'],
  ['<Admonition type="warning" title="Hot">\n    Wear *gloves*.\n</Admonition>', TITLE + GLOVES],
  ['> [!CAUTION]\n> Wear *gloves*.', GLOVES],
])('%j is a callout', (text, content) => {
  expect(html(text)).toBe(warning(content));
});

test('a callout may follow a line at once, lie in a list or in another, and show its own marks as code', () => {
  expect(html('Bake.\n:::warning\nHot.\n:::\nServe.')).toBe(
    `<p>Bake.</p>${warning('<p>Hot.</p>')}<p>Serve.</p>`,
  );
  expect(html('1.  Bake.\n\n    !!! warning\n\n        Hot.\n\n2.  Serve.')).toBe(
    `<ol><li><p>Bake.</p>${warning('<p>Hot.</p>')}</li><li><p>Serve.</p></li></ol>`,
  );
  expect(html('::::warning\n:::warning\n```\n:::\n```\n:::\nHot.\n::::')).toBe(
    warning(`${warning('<pre><code>:::</code></pre>')}<p>Hot.</p>`),
  );
});

test('a callout that lacks its own end stops with the one inside it', () => {
  expect(html(':::warning\nHot.\n\n:::warning\nVery.\n:::\n\nServe.')).toBe(
    `${warning(`<p>Hot.</p>${warning('<p>Very.</p>')}`)}<p>Serve.</p>`,
  );
});

test.each([
  'import Tabs from \'@theme/Tabs\';\n\n<Tabs>\n  <TabItem value="a" label="Mac" default>\n    Drag it.\n  </TabItem>\n  <TabItem value=\'Linux\'>\n\nUnpack it.\n\n  </TabItem>\n</Tabs>',
  "```mdx-code-block\n<Tabs\n  values={[{ label: 'Mac', value: 'a' }, { label: 'Linux', value: 'b' }]}>\n<TabItem value=\"a\">\n```\n\nDrag it.\n\n</TabItem>\n<TabItem value=\"b\">Unpack it.</TabItem>\n</Tabs>",
  '=== "Mac"\n\n    Drag it.\n\n=== "Linux"\n    Unpack it.',
  '{% tabs %}\n{% tab title="Mac" %}\nDrag it.\n{% endtab %}\n\n{% tab title="Linux" %}\nUnpack it.\n{% endtab %}\n{% endtabs %}',
])('tabs become labelled parts: %j', (text) => {
  expect(html(text).replace(/<\/?(?:div|p)>/g, '')).toBe(
    '<blockquote><strong>Mac</strong>Drag it.</blockquote><blockquote><strong>Linux</strong>Unpack it.</blockquote>',
  );
});

test('a footnote does not run into a price, and stays in the part that refers to it', () => {
  expect(
    html('## Fee\n\n£50[^vat] a day.\n\n## Hours\n\nAll day.\n\n[^vat]: With VAT.\n\n    Or without.'),
  ).toBe(
    '<h2>Fee</h2><p>£50<sup>[1]</sup> a day.</p><p><sup>[1]</sup> With VAT.</p><p>Or without.</p><h2>Hours</h2><p>All day.</p>',
  );
});

test('MDX gives the values that it spells out, and nothing of it is run', () => {
  const text = [
    "export const fee = '£5';\n\nexport const Clock = () => {\n  globalThis.ran = true;\n\n  return <b>now</b>;\n};",
    'Pay {fee}{/* or haggle */} by {(globalThis.ran = true)}noon, {name}. <Clock />',
    '<Plan title="Gold">\n  All **day**.\n</Plan>',
  ].join('\n\n');
  expect(html(text)).toBe(
    '<p>Pay £5 by noon, {name}. </p><p><strong>Gold</strong></p><p>All <strong>day</strong>.</p>',
  );
  expect(globalThis).not.toHaveProperty('ran');
  expect(notes(text)).toEqual([
    expect.stringMatching(/^1 comment was left out/),
    expect.stringMatching(/^Component Clock was left out/),
    expect.stringMatching(/^1 component's layout \(Plan\)/),
    expect.stringMatching(/^1 piece of program code/),
  ]);
});

test.each([
  ['## Prices {#prices}', '<h2>Prices </h2>'],
  ['[Buy](https://shop.example){ .md-button }', '<p><a href="https://shop.example">Buy</a></p>'],
  [
    'Press ++ctrl+s++ for H~2~O :material-check: :warning:',
    '<p>Press <code>Ctrl+S</code> for H<sub>2</sub>O ✓ ⚠️</p>',
  ],
  ['=== "Empty"', '<blockquote><p><strong>Empty</strong></p></blockquote>'],
  [
    '[Us][^1]\n\n[us]: https://a.example\n[^1]: Ltd',
    '<p><a href="https://a.example">Us</a><sup>[1]</sup></p><p><sup>[1]</sup> Ltd</p>',
  ],
  ['**Note: **wet &amp; cold', '<p><strong>Note: </strong>wet &amp; cold</p>'],
  ['Deposit\n\n:   Half.', '<dl><dt>Deposit</dt><dd><p>Half.</p></dd></dl>'],
  [
    '``` { .yaml title="a.yml" }\na: 1\n```',
    '<p><strong>a.yml</strong></p><pre><code class="language-yaml">a: 1</code></pre>',
  ],
  ['<div class="grid" markdown>\n- **One**\n</div>', '<ul><li><strong>One</strong></li></ul>'],
])('MkDocs: %j', (text, expected) => {
  expect(html(text, 'mkdocs')).toBe(expected);
});

test.each([
  'Open 10:30:45, a {size} of 2^3 == 8, in C++ and C++.',
  'import duties are paid by you, and export licences by us.',
  'Write to <Your Name> or <branch>.',
  '!!! SALE !!!',
])('ordinary text stays as it is: %j', (text) => {
  expect(html(text)).toBe(`<p>${text.replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</p>`);
});

test.each([':::note\n', '<Box>\n', '{% hint %}\n'])('%j without end is refused for its depth', (opening) => {
  expect(() => readMarkdown(`${opening.repeat(5000)}</Box>{% endhint %}`)).toThrow('500 levels');
});
