import { expect, test } from 'vitest';
import { findValues } from './kinds.ts';

const found = (text: string) => findValues(text).map(({ kind, text }) => `${kind}: ${text}`);

test.each([
  ['A cut costs £32 and takes 45 minutes.', ['money: £32', 'duration: 45 minutes']],
  ['Doors open at 7 pm on 3 March 2027.', ['time: 7 pm', 'date: 3 March 2027']],
  [
    'Write to hi@fern.example or see fern.example/shop.',
    ['email: hi@fern.example', 'link: fern.example/shop'],
  ],
  ['Call (415) 555-0132 or +44 20 7946 0958.', ['phone: (415) 555-0132', 'phone: +44 20 7946 0958']],
  ['Llámanos al 912 345 678.', ['phone: 912 345 678']],
  ['We are open Mon–Fri 9–5, Saturday 10am to 2pm.', ['hours: Mon–Fri 9–5, Saturday 10am to 2pm']],
  ['Geöffnet: Di–Fr 8.30–18 Uhr', ['hours: Di–Fr 8.30–18 Uhr']],
  ['Ouvert du mardi au samedi de 9h à 12h30', ['hours: mardi au samedi de 9h à 12h30']],
  ['Lunes a viernes de 9:00 a 14:00', ['hours: Lunes a viernes de 9:00 a 14:00']],
  ['Segunda a sexta, das 9h às 18h', ['hours: Segunda a sexta, das 9h às 18h']],
  ['We served 12000 Customers in 2019, in 3 Easy Steps.', []],
  ['See you on Monday.', []],
])('finds the values in %j', (text, values) => {
  expect(found(text)).toEqual(values);
});

test.each([
  '410 N. Alder Street, Suite 20, Salem, OR 97301',
  '410 Alder St\nSalem, Oregon 97301',
  '77 Broadway, New York, NY 10006',
  '14 Mill Lane, Hebden Bridge HX7 8AB',
  'The Old Forge, Hebden Bridge, HX7 8AB',
  '14 Mill Lane, Leeds',
  '8 Wattle Road, Fitzroy VIC 3065',
  'Lindenstraße 12a, 79098 Freiburg im Breisgau',
  'Am Markt 3\n01067 Dresden',
  '12 rue de la République, 69002 Lyon',
  'Calle de Alcalá, 45, 2º, 28014 Madrid',
  'Rua das Flores 28, 4050-262 Porto',
  'Via Roma 3, 20121 Milano',
])('finds the address %j whole', (address) => {
  expect(found(`Find us: ${address}. Call 020 7946 0958.`)).toEqual([
    `address: ${address}`,
    'phone: 020 7946 0958',
  ]);
});
