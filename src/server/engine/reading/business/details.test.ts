import { describe, expect, test } from 'vitest';
import { htmlToText } from '../plain-text.ts';
import { writeDetailsCard } from './details-card.ts';
import { readDetails } from './read-details.ts';

const ABOUT =
  '<p>We have looked after the gardens of this valley for thirty years, and we are proud of it.</p>';
const page = (content: string, footer = '', head = '') =>
  `<html><head><meta property="og:site_name" content="Fern">${head}</head><body><main>${content}</main><footer>${footer}</footer></body></html>`;
const jsonLd = (data: object) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

function cardOf(pages: Record<string, string>) {
  return writeDetailsCard(
    Object.entries(pages).map(([path, html]) =>
      readDetails({
        bytes: Buffer.from(html),
        name: '',
        contentType: 'text/html',
        url: `https://fern.example${path}`,
      }),
    ),
  );
}
/** The card's lines after the name. */
const linesOf = (pages: Record<string, string>) =>
  htmlToText(cardOf(pages)?.html.replaceAll('<h2>', '<h2># ') ?? '')
    .split('\n')
    .slice(1);

describe('a footer becomes labelled lines in the language of the site', () => {
  test.each([
    [
      ABOUT,
      `<h4>Find us</h4><p>14 Mill Lane<br>Hebden Bridge<br>HX7 8AB</p><p>T: 01422 555 019 | <a href="mailto:hi@fern.example">Email us</a></p>
       <h4>Opening hours</h4><div><div>Mon – Fri</div><div>9am – 5pm</div><div>Sun</div><div>Closed</div></div>
       <a href="https://cal.example/fern">Book now</a><p>© 2026 Fern Ltd. Company no. 01234567</p>`,
      [
        'Address: 14 Mill Lane, Hebden Bridge, HX7 8AB',
        'Phone: 01422 555 019',
        'Email: hi@fern.example',
        'Book online: cal.example/fern',
        'Opening hours:',
        'Mon – Fri: 9am – 5pm',
        'Sun: Closed',
        'Company no. 01234567',
      ],
    ],
    [
      '<p>Wir pflegen seit dreißig Jahren die Gärten in der Stadt und sind mit Freude für Sie da.</p>',
      `<p>Lindenstraße 12a · 79098 Freiburg</p><p>Tel. 0761 / 55 50 19<br>Fax 0761 / 55 50 20</p>
       <table><tr><td>Mo, Di, Do</td><td>8.30 – 12.00 und 14.00 – 18.00 Uhr</td></tr><tr><td>Mittwoch</td><td>Ruhetag</td></tr></table>`,
      [
        'Adresse: Lindenstraße 12a · 79098 Freiburg',
        'Telefon: 0761 / 55 50 19',
        'Fax: 0761 / 55 50 20',
        'Öffnungszeiten:',
        'Mo, Di, Do 8.30 – 12.00 und 14.00 – 18.00 Uhr',
        'Mittwoch Ruhetag',
      ],
    ],
    [
      '<p>Nous prenons soin des jardins de la vallée depuis trente ans, et nous en sommes fiers.</p>',
      '<address>12, rue des Lilas<br>69003 Lyon<br>04 78 55 50 19</address><p>Horaires : du mardi au samedi, 9h-12h30 et 14h-19h</p>',
      [
        'Adresse: 12, rue des Lilas, 69003 Lyon',
        'Téléphone: 04 78 55 50 19',
        'Horaires d’ouverture:',
        'du mardi au samedi, 9h-12h30 et 14h-19h',
      ],
    ],
    [
      '<p>Cuidamos los jardines del valle desde hace treinta años, y lo hacemos con mucho gusto.</p>',
      '<p>C/ Mayor, 8, 28013 Madrid</p><p>915 550 199</p><p>Lunes a viernes de 9:00 a 14:00</p>',
      [
        'Dirección: C/ Mayor, 8, 28013 Madrid',
        'Teléfono: 915 550 199',
        'Horario:',
        'Lunes a viernes de 9:00 a 14:00',
      ],
    ],
    [
      '<p>Cuidamos dos jardins do vale há trinta anos, e não há nada que nos dê mais prazer.</p>',
      '<p>Rua das Flores, 28<br>4050-262 Porto</p><a href="tel:+351225550199"><img alt=""></a><p>Seg a Sex: 9h às 18h</p>',
      [
        'Endereço: Rua das Flores, 28, 4050-262 Porto',
        'Telefone: +351 22 555 0199',
        'Horário de funcionamento:',
        'Seg a Sex: 9h às 18h',
      ],
    ],
  ])('%s', (content, footer, lines) => {
    expect(linesOf({ '/': page(content, footer) })).toEqual(lines);
  });
});

test('JSON-LD and microdata fill in what the page does not show, and what it shows counts first', () => {
  const business = {
    '@type': 'Florist',
    name: 'Fern',
    telephone: '+15035550119',
    address: {
      streetAddress: '410 North Alder Street',
      addressLocality: 'Salem',
      addressRegion: 'OR',
      postalCode: '97301',
    },
    openingHours: ['Mo-Fr 09:00-17:00', 'Sa 10:00-14:00'],
    review: { author: { '@type': 'Organization', name: 'Fern Fans', telephone: '+15035550100' } },
  };
  expect(linesOf({ '/': page(ABOUT, '', jsonLd({ '@graph': [business] })) })).toEqual([
    'Address: 410 North Alder Street, Salem, OR 97301',
    'Phone: +1 503 555 0119',
    'Opening hours:',
    'Monday – Friday: 09:00–17:00',
    'Saturday: 10:00–14:00',
  ]);
  const footer = '<p>410 N Alder St, Salem, OR 97301</p><p>(503) 555-0119</p><p>Mon-Fri 8am-4pm</p>';
  expect(linesOf({ '/': page(ABOUT, footer, jsonLd(business)) })).toEqual([
    'Address: 410 N Alder St, Salem, OR 97301',
    'Phone: (503) 555-0119',
    'Opening hours:',
    'Mon-Fri 8am-4pm',
  ]);
  const item =
    '<div itemscope itemtype="https://schema.org/Florist"><meta itemprop="name" content="Fern"><meta itemprop="openingHours" content="Tu,We 09:00-12:00"></div>';
  expect(linesOf({ '/': page(ABOUT + item) })).toEqual([
    'Opening hours:',
    'Tuesday – Wednesday: 09:00–12:00',
  ]);
});

test('only the home page’s description is the business’s, and only if it is whole', () => {
  const described = (text: string) =>
    page(ABOUT, '<p>hi@fern.example</p>', `<meta name="description" content="${text}">`);
  expect(linesOf({ '/roses': described('All on roses.'), '/': described('Gardeners in Leeds.') })).toEqual([
    'About us: Gardeners in Leeds.',
    'Email: hi@fern.example',
  ]);
  expect(linesOf({ '/': described('We have looked after the […]') })).toEqual(['Email: hi@fern.example']);
});

const stranger = 'Write to kim@mail.example or call 0113 496 0999.';
test.each(
  Object.entries({
    'a comment': page(`${ABOUT}<ol class="comment-list"><li>${stranger}</li></ol>`),
    'comments that only a heading marks': page(
      `${ABOUT}<h3>2 comments</h3><div><h4>Kim</h4><p>${stranger}</p></div>`,
    ),
    'a review': page(`${ABOUT}<div itemprop="review">${stranger}</div>`),
    'a credit': page(ABOUT, `<p>Website designed by Pixel<br>${stranger}</p>`),
    'a credit in a legal notice': page(
      `${ABOUT}<h2>Webdesign:</h2><p>Pixel, Am Markt 3, 01067 Dresden. ${stranger}</p>`,
    ),
    'a list of partners': page(
      `${ABOUT}<h2>Our partners</h2><h3>Oak Ltd</h3><p>3 Oak Road, Leeds LS1 4AP. ${stranger}</p>`,
    ),
    'an entry with a website of its own': page(
      `${ABOUT}<h3>Oak Ltd</h3><p>${stranger}</p><p><a href="https://oak.example">Website</a></p>`,
    ),
    'the markup of a directory': page(
      ABOUT,
      '',
      jsonLd(['Oak', 'Ash'].map((name) => ({ '@type': 'Store', name, telephone: '0113 496 0999' }))),
    ),
  }),
)('nothing is taken from %s', (_, html) => {
  expect(cardOf({ '/': html })).toBeUndefined();
});

test("a number in an article and a class's times are not the business's, but its contact page is read", () => {
  const pages = {
    '/': page(`${ABOUT}<h2>Pruning class</h2><p>Tuesday 6pm – 8pm</p>`),
    '/poisonous-plants': page('<p>If a child has eaten a leaf, call 0113 496 0999.</p>'),
    '/contact': page('<p>Shop: 0113 496 0001</p><p>Deliveries: 0113 496 0002</p>'),
  };
  expect(linesOf(pages)).toEqual(['Phone (Shop): 0113 496 0001', 'Phone (Deliveries): 0113 496 0002']);
  expect(cardOf(pages).urls).toEqual(['https://fern.example/', 'https://fern.example/contact']);
});

const BRANCHES = [
  ['Leeds', '1 High Street, Leeds LS1 4AP', '0113 496 0001', 'Mon–Fri 9am–5pm'],
  ['York', '1 High Street, York YO1 7HH', '01904 496 002', 'Mon–Fri 9am–7pm'],
];
const each = (write: (branch: string[]) => string) => BRANCHES.map(write).join('');
test.each(
  Object.entries({
    headings: each(
      ([name, address, phone, hours]) =>
        `<h2>${name}</h2><p>${address}</p><p>${phone}</p><h3>Opening hours</h3><p>${hours}</p>`,
    ),
    'bold lines': each(([name, ...rest]) => `<p><b>${name}</b><br>${rest.join('<br>')}</p>`),
    'no names': each(([, ...rest]) => `<div>${rest.join('<br>')}</div>`),
    'hours in a section of their own': `${each(([name, address, phone]) => `<h2>${name}</h2><p>${address}<br>${phone}</p>`)}<h2>Opening hours</h2>${each(([name, , , hours]) => `<h3>${name}</h3><p>${hours}</p>`)}`,
    tabs:
      each(([name]) => `<button role="tab" aria-controls="${name}">${name}</button>`) +
      each(([name, ...rest]) => `<div id="${name}" hidden>${rest.join('<br>')}</div>`),
    'a table': `<table>${each((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`)}</table>`,
  }),
)('two branches with %s stay apart, each named', (_, content) => {
  expect(linesOf({ '/contact': page(content, '<p>hi@fern.example</p>') })).toEqual([
    'Email: hi@fern.example',
    ...BRANCHES.flatMap(([name, address, phone, hours]) => [
      `# ${name}`,
      `Address: ${address}`,
      `Phone: ${phone}`,
      'Opening hours:',
      hours,
    ]),
  ]);
});

test('a legal notice gives the address, without the authorities, insurers and hosts that legal pages name', () => {
  const german =
    '<p>Wir pflegen seit dreißig Jahren die Gärten in der Stadt und sind mit Freude für Sie da.</p>';
  const notice = `<h1>Impressum</h1><p>Fern GmbH<br>Zum Alten Hof 4<br>34117 Kassel</p><p>E-Mail: info(at)fern.example</p>
    <p>Zuständige Kammer:<br>Scheidemannplatz 2<br>34117 Kassel</p>
    <h2>Berufshaftpflichtversicherung</h2><p>Sicher AG<br>Königinstraße 28<br>80802 München</p>`;
  const privacy = '<h2>Kontakt</h2><p>Host SE, Tel. 030 5550199</p>';
  expect(linesOf({ '/impressum': page(german + notice), '/datenschutz': page(german + privacy) })).toEqual([
    'Adresse: Zum Alten Hof 4, 34117 Kassel',
    'E-Mail: info@fern.example',
  ]);
});

const FOOTER = '<p>14 Mill Lane, Leeds LS1 4AP</p>';
const OTHER = '5 King Street, Bristol BS1 4EQ';
test.each(
  Object.entries({
    'a venue': { '/': page(`${ABOUT}<h2>Summer show</h2><p>${OTHER}</p><p>Saturday 10am–4pm</p>`, FOOTER) },
    'a registered office': { '/': page(ABOUT, `${FOOTER}<p>Registered office: ${OTHER}</p>`) },
    'a box for letters': { '/': page(ABOUT, `${FOOTER}<p>PO Box 12, Bristol BS1 4EQ</p>`) },
    'a hint on the contact page': { '/contact': page(`<p>Leave your car at ${OTHER}.</p>`, FOOTER) },
    'a car park with a phone': {
      '/contact': page(`${ABOUT}${FOOTER}<h2>Parking</h2><p>${OTHER}<br>0117 496 0999</p>`),
    },
    'a legal notice': { '/imprint': page(`<h1>Imprint</h1><p>${OTHER}</p>`), '/contact': page(FOOTER) },
  }),
)('a second address is no branch: %s', (_, pages) => {
  expect(linesOf(pages)).toEqual(['Address: 14 Mill Lane, Leeds LS1 4AP']);
});

test('a page of branches needs no phone numbers, and a street may be named after a day', () => {
  const shops =
    '<h2>Centre</h2><p>3 rue du 8 Mai 1945<br>44000 Nantes</p><h2>Rezé</h2><p>Place du Marché<br>44400 Rezé</p>';
  expect(
    linesOf({ '/nos-boutiques': page(ABOUT + shops, '<p>3 rue du 8 Mai 1945, 44000 Nantes</p>') }),
  ).toEqual([
    '# Nantes',
    'Address: 3 rue du 8 Mai 1945, 44000 Nantes',
    '# Rezé',
    'Address: Place du Marché, 44400 Rezé',
  ]);
});

test('a link to the contact page or to terms is no booking link', () => {
  const links = Object.entries({
    '/kontakt': 'Termin vereinbaren',
    '/conditions.html': 'Réservation',
    '/p/7': 'Booking terms',
    '/book': 'Book now',
  }).map(([href, label]) => `<p><a href="${href}">${label}</a></p>`);
  expect(linesOf({ '/': page(ABOUT, links.join('')) })).toEqual(['Book online: fern.example/book']);
});

test('an unmarked header and footer give the details on any page', () => {
  const html = `<title>Fern - Lawns</title><div>Fern<br>0113 496 0001<p><a href="/">Home</a> <a href="/a">Lawns</a> <a href="/b">Hedges</a></p></div>
    ${ABOUT}<div>${FOOTER}<p>hi [at] fern [dot] example</p><a href="/p">Privacy policy</a></div>`;
  expect(htmlToText(cardOf({ '/lawns': html })?.html ?? '').split('\n')).toEqual([
    'Name: Fern',
    'Address: 14 Mill Lane, Leeds LS1 4AP',
    'Phone: 0113 496 0001',
    'Email: hi@fern.example',
  ]);
});

test('what a closing call to action offers for free is said once, in the details', () => {
  const html = page(
    `<h1>Lawns</h1>${ABOUT}<div><h2>Get your free quote today!</h2><a href="/contact">Go</a></div>`,
  );
  expect(linesOf({ '/': html, '/lawns': html })).toEqual(['Get your free quote today!']);
});

test('a mail address that is scrambled against spam is left out', () => {
  const mails = ['uryyb@sreaf.pbz', 'moc.snref@olleh.ofni', 'hello@ferns.co.uk'];
  const footer = `<footer>${mails.map((mail) => `<p><a href="mailto:${mail}">${mail}</a></p>`).join('')}</footer>`;
  expect(linesOf({ '/': page(ABOUT, footer) })).toEqual(['Email: hello@ferns.co.uk']);
});
