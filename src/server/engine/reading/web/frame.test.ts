import { expect, test } from 'vitest';
import { textOf } from '../plain-text.ts';
import { cardText } from './main-text.ts';
import { parsePage } from './page.ts';

const TEXT = 'We look after gardens of every size, all year round, and take the cuttings away with us.';
const CONTENT = `<h1>Gardens</h1><p>${TEXT}</p>`;
const MENU = '<a href="/">Start</a> | <a href="/preise">Preise</a> | <a href="/kontakt">Kontakt</a>';
const cardOf = (body: string) =>
  textOf(cardText(parsePage(`<title>Gardens | Fern</title>${body}`, 'https://fern.example/gardens'))).split(
    '\n',
  );

test.each(
  Object.entries({
    'boxes with names of their own': `<div id="kopf"><p>Tel. 0761 555019</p><div>${MENU}</div></div><div>${CONTENT}</div>
      <div id="fuss"><p>Lindenstraße 12, 79098 Freiburg</p><a href="/impressum">Impressum</a></div>`,
    'a number after the menu': `<div><p>${MENU}</p><a href="tel:0761555019">0761 555019</a></div>${CONTENT}`,
    'the name as a heading above a marked menu': `<div><h1>Fern</h1>0761 555019<nav>${MENU}</nav></div>${CONTENT}`,
    'a table': `<table><tr><td colspan="2">Fern, 0761 555019</td></tr><tr><td>${MENU}</td><td>${CONTENT}</td></tr>
      <tr><td colspan="2">12 rue des Lilas, Lyon<br><a href="m.html">Mentions légales</a></td></tr></table>`,
    'loose lines': `<b>Fern</b><br>0761 555019<br>${MENU}<hr>${CONTENT}<center>14 Mill Lane<br>Copyright 2009 Fern</center>`,
    'columns under headings': `${CONTENT}<div><div><h2>Contact</h2>hi@fern.example</div><p>© 2026 Fern</p></div>`,
    'a cookie notice after the footer': `${CONTENT}<div>Mo–Fr 8–19 Uhr<br><a href="/i">Impressum</a></div>
      <div><p>Diese Webseite verwendet Cookies, um besser zu werden.</p><div><a href="#">Verstanden</a></div></div>`,
  }),
)('an unmarked header or footer stays out of the card: %s', (_, body) => {
  expect(cardOf(body)).toEqual(['Gardens', TEXT]);
});

test('content stays where the menu comes last, a sentence names the legal notice, or a bakery sells cookies', () => {
  expect(cardOf(`<p>${TEXT}</p><p>${MENU}</p>`)).toContain(TEXT);
  expect(cardOf(`${CONTENT}<p>Mehr steht in unserem <a href="/i">Impressum</a>.</p>`)).toHaveLength(3);
  const cookies = 'We use butter in all of our cookies, and no palm oil.';
  expect(cardOf(`${CONTENT}<div><p>${cookies}</p><button>Order</button></div>`)).toContain(cookies);
});

const closing = (heading: string, text: string) =>
  cardOf(
    `<main>${CONTENT}<div><h2>${heading}</h2><p>${text}</p><a href="/contact">Go</a></div></main>`,
  ).slice(2);

test.each([
  ['Ready for a greener garden?', 'Get in touch today.'],
  ['Sie haben Fragen?', 'Rufen Sie uns an. Wir sind gerne für Sie da!'],
  ['Un projet ?', "N'hésitez pas à nous écrire."],
  ['¿Hablamos?', 'Llámanos al 976 555 019.'],
  ['Ficou com dúvidas?', 'Fale conosco.'],
])('a closing call to action stays out of the card: %s', (heading, text) => {
  expect(closing(heading, text)).toEqual([]);
});

test.each([
  ['Parties', 'Call us to plan one.'],
  ['How do I cancel?', 'Call us.'],
  ['Need a skip?', 'We bring one along.'],
  ['Ready to start?', 'Book a first visit for £25.'],
])('a last section that tells something stays: %s', (heading, text) => {
  expect(closing(heading, text)).toEqual([heading, text]);
});
