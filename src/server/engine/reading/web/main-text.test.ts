import { expect, test } from 'vitest';
import { toHtml } from '../tree.ts';
import { cardText } from './main-text.ts';
import { parsePage } from './page.ts';

const OPENING = `<h1>Gardens</h1><p>${'We look after gardens of every size, all year round. '.repeat(8).trim()}</p>`;
/** What the card holds after the page's opening. */
const rest = (content: string, beside = '') =>
  toHtml(cardText(parsePage(`<title>Gardens</title><main>${OPENING}${content}</main>${beside}`))).replace(
    OPENING,
    '',
  );
const links = (...labels: string[]) =>
  `<ul>${labels.map((label) => `<li><a href="/x">${label}</a></li>`).join('')}</ul>`;

test('links under a title of their own stay, while menus and questions without answers go', () => {
  expect(rest(`<h2>Where we work</h2>${links('Leeds', 'York', 'Otley')}`)).toBe(
    '<h2>Where we work</h2><ul><li>Leeds</li><li>York</li><li>Otley</li></ul>',
  );
  expect(rest(links('Home', 'Shop', 'Jobs'))).toBe('');
  expect(rest(`<h2>Quick links</h2>${links('Home', 'Shop', 'Jobs')}`)).toBe('');
  expect(rest(`<h2>Help</h2>${links('Why?', 'When?', 'How?')}`)).toBe('');
});

test("a tab's label heads its panel", () => {
  const tabs =
    '<a data-toggle="tab" href="#a">Lawns</a><a data-toggle="tab" href="#b">Hedges</a><div id="a">Weekly.</div><div id="b" hidden>Yearly.</div>';
  expect(rest(tabs)).toBe('<h3>Lawns</h3><p>Weekly.</p><h3>Hedges</h3><p>Yearly.</p>');
});

test('the parts of a price tag are one line', () => {
  expect(rest('<div><div>From</div><div>£25</div><div>a visit</div></div>')).toBe('<p>From £25 a visit</p>');
});

test('facts in sidebars and forms follow the content, without slogans, labels and small print', () => {
  const aside =
    '<aside><h3>Gift cards</h3><p>Give the gift of green!</p><p>Valid for 12 months.</p><p>Subscribe and save 10%</p></aside>';
  const form =
    '<form><label for="n">Your name</label><p>A deposit of £20 holds your date.</p><button>Send</button></form>';
  expect(rest('', aside)).toBe('<h2>Gift cards</h2><p>Valid for 12 months.</p>');
  expect(rest('', form)).toBe('<h2>Gardens</h2><p>A deposit of £20 holds your date.</p>');
});

test('reviews and comments are left out, or kept as a quotation where only a heading marks them', () => {
  const praise = '<p>They only charged me £5.</p>';
  expect(rest(`<div class="testimonial-slider">${praise}</div>`, `<div id="comments">${praise}</div>`)).toBe(
    '',
  );
  expect(rest(`<h2>Kundenstimmen</h2>${praise}<h2>Preise</h2><p>£25</p>`)).toBe(
    `<h2>Kundenstimmen</h2><blockquote>${praise}</blockquote><h2>Preise</h2><p>£25</p>`,
  );
  expect(rest('<h2>Annual reviews</h2><p>Each May.</p>')).toBe('<h2>Annual reviews</h2><p>Each May.</p>');
});

test('a mail address that Cloudflare has masked is shown', () => {
  const masked = Buffer.from([7, ...Buffer.from('hi@fern.example').map((byte) => byte ^ 7)]).toString('hex');
  expect(rest(`<p>Write to <span data-cfemail="${masked}">[email protected]</span>.</p>`)).toBe(
    '<p>Write to hi@fern.example.</p>',
  );
});

test('a paragraph in quotation marks is a quotation, and a counter shows its final figure', () => {
  const praise = '<p>“They only charged me £5, and came the same day.”</p>';
  expect(rest(praise)).toBe(`<blockquote>${praise}</blockquote>`);
  expect(rest('<p><span data-to-value="350">0</span> gardens</p>')).toBe('<p>350 gardens</p>');
});
