import { expect, test } from 'vitest';
import { normalizeLink } from '../../../../contract/links.ts';
import { textOf } from '../plain-text.ts';
import { toHtml } from '../tree.ts';
import { cardText } from './main-text.ts';
import { parsePage } from './page.ts';

const OPENING = `<h1>Hire</h1><p>${'We hire out bikes by the day and by the week. '.repeat(8).trim()}</p>`;
const card = (content: string, after = '') =>
  cardText(parsePage(`<title>Hire</title><main>${OPENING}${content}</main>${after}`)).slice(2);
const html = (content: string, after = '') => toHtml(card(content, after));
const lines = (content: string, after = '') => textOf(card(content, after)).split('\n').join(' | ');

const [TOWN, COAST] = ['<p>For £5.</p>', '<p>For £20.</p>'];
test.each(
  Object.entries({
    'roles and ids': `<div role="tablist"><button role="tab" aria-controls="a">Town</button><button role="tab" aria-controls="b">Coast</button></div><div role="tabpanel" id="a">${TOWN}</div><div role="tabpanel" id="b" hidden>${COAST}</div>`,
    'roles alone': `<ul role="tablist"><li role="tab">Town</li><li role="tab">Coast</li></ul><div><div role="tabpanel">${TOWN}</div><div role="tabpanel" hidden>${COAST}</div></div>`,
    'links to ids': `<ul><li><a href="#a">Town</a></li><li><a href="#b">Coast</a></li></ul><div id="a">${TOWN}</div><div id="b" style="display:none">${COAST}</div>`,
    'data attributes': `<div class="tabs"><span data-x="a">Town</span><span data-x="b">Coast</span></div><div><section data-y="a">${TOWN}</section><section data-y="b" class="hidden">${COAST}</section></div>`,
    'loose buttons': `<div><button>Town</button><button>Coast</button><div class="active">${TOWN}</div><div>${COAST}</div></div>`,
    'radio buttons': `<div class="tabbed-set"><input type="radio" id="a"><input type="radio" id="b"><div><label for="a">Town</label><label for="b">Coast</label></div><div><div>${TOWN}</div><div>${COAST}</div></div></div>`,
  }),
)("a tab's label stands before its panel: %s", (_, tabs) => {
  expect(lines(tabs)).toBe('Town | For £5. | Coast | For £20.');
});

test('two buttons above two paragraphs are no tabs', () => {
  expect(lines(`<div><button>Book</button><button>Call</button></div>${TOWN}${COAST}`)).toBe(
    'For £5. | For £20.',
  );
});

test.each([
  ['style="text-decoration: line-through"', ''],
  [
    'class="a"',
    '<style>@media screen{main p > span.a, .b{color:red;text-decoration-line:line-through}}</style>',
  ],
  ['class="text-sm line-through"', ''],
  ['class="price--compare"', ''],
])('a price with %s is struck', (attribute, style) => {
  const price = `<span ${attribute}>£70</span> £55`;
  expect(html(`<p>${price}</p>`, style)).toBe('<p><s>£70</s> £55</p>');
  if (!style) expect(html(`<h2>${price}</h2>`)).toBe('<h2>£55</h2>');
});

test('a rule for another place or state strikes nothing', () => {
  const style = '<style>.sale .a, .a:hover{text-decoration:line-through}</style>';
  expect(html('<p><span class="a">£70</span></p>', style)).toBe('<p>£70</p>');
});

test.each([
  ['<svg aria-label="Included"></svg>', '<svg><title>Not included</title></svg>', 'Included Not included'],
  ['<svg></svg><span class="sr-only">Ja</span>', '<img src="a.png" alt="Nein">', 'Ja Nein'],
  ['<i class="fa fa-check"></i>', '<i class="fa fa-times"></i>', '✓ ✗'],
  ['<img src="/i/tick.svg" alt="">', '<img src="/i/2.png" alt="Cross icon">', '✓ ✗'],
  ['<span class="material-icons">done</span>', '<svg><use href="#icon-close"/></svg>', '✓ ✗'],
  ['<svg><path d="M2 8l4 4 8-8"/></svg>', '<svg><path d="M3 3l10 10M13 3L3 13"/></svg>', '✓ ✗'],
  ['<svg fill="#22c55e"><path d="M1 1c2 2 3 3 4 4"/></svg>', '<svg class="text-red-500"></svg>', '✓ ✗'],
  ['<input type="checkbox" checked disabled>', '<input type="checkbox" disabled>', '✓ ✗'],
])('a cell that holds %s says so', (yes, no, said) => {
  expect(lines(`<table><tr><td>Lock</td><td>${yes}</td><td>${no}</td></tr></table>`)).toBe(`Lock ${said}`);
});

test('ticks and crosses count in a grid of boxes and in a list, where ticks alone are bullets', () => {
  const [yes, no] = ['<i class="icon-check"></i>', '<i class="icon-x"></i>'];
  expect(lines(`<div><div>Lock</div><div>${yes}</div><div>${yes}</div><div>${no}</div></div>`)).toBe(
    'Lock | ✓ | ✓ | ✗',
  );
  expect(lines(`<ul><li>${yes}Lock</li><li>${no}Insurance</li></ul>`)).toBe('✓ Lock | ✗ Insurance');
  expect(lines(`<ul><li>${yes}Lock</li><li>${yes}Helmet</li></ul>`)).toBe('Lock | Helmet');
});

test('what React streams stands in its place, and other hidden text stays out', () => {
  const waiting = (id: string) => `<!--$?--><template id="${id}"></template><p>Loading ${id}</p><!--/$-->`;
  const parts = `<div hidden id="S:0"><h2>Rates</h2><template id="P:a"></template></div><div hidden id="S:a">${TOWN}</div>
    <div hidden id="S:7"><p>Staff pay £1.</p></div>`;
  expect(lines(`${waiting('B:0')}<p>And</p>${waiting('B:1')}`, parts)).toBe(
    'Rates | For £5. | And | Loading B:1',
  );
});

test('a mail address that Cloudflare has masked is restored in links too', () => {
  const masked = Buffer.from([7, ...Buffer.from('hi@fern.example').map((byte) => byte ^ 7)]).toString('hex');
  const path = '/cdn-cgi/l/email-protection';
  expect(
    html(
      `<p>Write to <a href="${path}" data-cfemail="${masked}">[email protected]</a> or <a href="${path}#${masked}">us</a>.</p>`,
    ),
  ).toBe(
    '<p>Write to <a href="mailto:hi@fern.example">hi@fern.example</a> or <a href="mailto:hi@fern.example">us</a>.</p>',
  );
});

test.each([
  'https://www.google.com/url?q=https://fern.example/book&sa=D',
  'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Ffern.example%2Fbook&data=1',
  'https://l.facebook.com/l.php?u=https%3A%2F%2Ffern.example%2Fbook&h=1',
])('a link through %s leads straight to its page', (href) => {
  expect(html(`<p>Use <a href="${href}">the form</a>.</p>`)).toContain('href="https://fern.example/book"');
  expect(normalizeLink(href)).toBe('https://fern.example/book');
});

test.each([
  'plan plan--recommended',
  'ride social-ride',
  'share-scheme',
  'plan-footer',
  'subscribe',
  'related',
])('a box of the class %s stays for what it says', (name) => {
  expect(lines(`<div class="${name}"><h2>Commuter</h2><p>£39 a month</p></div>`)).toBe(
    'Commuter | £39 a month',
  );
  expect(lines(`<div class="${name}"><h2>Evening ride</h2><p>Free for members.</p></div>`)).toContain(
    'members',
  );
});

test('recommended articles, links to social sites and sign-up boxes stay out', () => {
  const teaser =
    '<li><a href="/blog/a">Ten rides by the river</a><p>Our favourite ways out of town.</p></li>';
  expect(lines(`<div class="recommended"><h2>For you</h2><ul>${teaser.repeat(2)}</ul></div>`)).toBe('');
  expect(
    lines(
      '<div class="social">Find us: <a href="https://x.com/f">X</a> <a href="https://fb.com/f">Facebook</a></div>',
    ),
  ).toBe('');
  expect(lines('<div class="newsletter"><p>News from us, every month.</p><form><input></form></div>')).toBe(
    '',
  );
});

test('an aside amid the text stays in its place, and a sidebar stays out', () => {
  expect(lines(`${TOWN}<aside><p>Not on Sundays.</p></aside>${COAST}`)).toBe(
    'For £5. | Not on Sundays. | For £20.',
  );
  expect(lines(`<div>${TOWN}</div><aside><h2>About</h2><p>We love bikes.</p></aside>`)).toBe('For £5.');
});

test('the same price in another cell or under another heading is no copy', () => {
  expect(lines('<div><div>Child seat</div><div>£5</div><div>£5</div><div>£20</div></div>')).toBe(
    'Child seat | £5 | £5 | £20',
  );
  const terms = 'It costs £5 a day, with a helmet, a lock and a map of the paths by the river.';
  const offer = (name: string) => `<h2>${name}</h2><p>${terms}</p>`;
  expect(lines(offer('Seat') + offer('Trailer') + offer('Trailer'))).toBe(
    `Seat | ${terms} | Trailer | ${terms}`,
  );
});

test('a long hidden part is kept only where something unfolds it', () => {
  const part = `<div style="display:none"><p>${'Staff may go down to £3 if asked twice. '.repeat(8)}</p></div>`;
  expect(lines(`<div>${TOWN}${part}</div>`)).toBe('For £5.');
  expect(lines(`<div>${TOWN}${part}<button>Show more</button></div>`)).toContain('£3');
});

test('boxes that only clear a float or colour a message are no ticks or crosses', () => {
  const clear = '<div class="clear"></div>';
  const messages = '<div class="text-success">Open.</div><div class="text-danger">Shut.</div>';
  expect(lines(`<div>${messages}${clear}${clear}</div>`)).toBe('Open. | Shut.');
});
