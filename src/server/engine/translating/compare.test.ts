import { expect, test } from 'vitest';
import { compareFacts } from './compare.ts';

const flags = (original: string, translation: string) =>
  compareFacts(`<p>${original}</p>`, `<p>${translation}</p>`).map(({ kind, text }) => `${kind} ${text}`);

test.each([
  ['It costs €1,200.50.', 'Es kostet 1.200,50 €.'],
  ['It costs €1,200.50.', 'Cela coûte 1\u202f200,50\u00a0€.'],
  ['It costs $25 and takes 14 days.', 'يكلف ٢٥ دولارًا ويستغرق ١٤ يومًا.'],
  ['It costs ¥20,000 and takes 3 days.', '料金は2万円で、3日かかります。'],
  ['Order by March 5, 2027 at 5:30 pm.', 'Bestellen Sie bis zum 05.03.2027 um 17.30 Uhr.'],
  ['Order by March 5, 2027.', '2027年3月5日までにご注文ください。'],
  ['Order by March 5, 2027.', '5 Mart 2027 tarihine kadar sipariş verin.'],
  ['Open Monday to Friday, 9 am to 5 pm.', 'Avoinna maanantaista perjantaihin klo 9–17.'],
  ['Open Monday to Friday, 9 am to 5 pm.', 'Abierto de lunes a viernes, de 9:00 a 17:00.'],
  ['Returns are free for 30 days.', 'Возврат бесплатный в течение 30 дней.'],
  ['Half day', 'Halber Tag'],
  ['Half day', 'Medio día'],
  ['Adults pay €8 and children €4.', 'Kinder zahlen 4 €, Erwachsene 8 €.'],
  ['Adults pay €8. Children pay €4.', 'Kinder zahlen 4 €, Erwachsene 8 €.'],
  ['You may bring 2 dogs.', 'Sie dürfen zwei Hunde mitbringen.'],
  ['Save 10% on orders over $50.', 'Ahorre un 10 % en pedidos de más de 50 $.'],
  ['Call +44 20 7946 0958.', 'Rufen Sie +44 20 7946 0958 an.'],
])('the same facts: %s → %s', (original, translation) => {
  expect(flags(original, translation)).toEqual([]);
});

test.each([
  ['It costs €1,200.50.', 'Es kostet 1.250,50 €.', ['unsupported 1.250,50 €', 'missing €1,200.50']],
  ['It costs $5.', 'Es kostet 5 €.', ['unsupported 5 €', 'missing $5']],
  [
    'A bike is €18. A tandem is €42.',
    'Ein Rad kostet 42 €. Ein Tandem kostet 18 €.',
    ['moved 42 €', 'moved 18 €'],
  ],
  ['It takes 3 days.', 'Es dauert 3 Wochen.', ['unsupported 3 Wochen', 'missing 3 days']],
  ['Order by 5 March.', 'Bestellen Sie bis 5. Mai.', ['unsupported 5. Mai', 'missing 5 March']],
  ['We close at 5 pm.', 'Wir schließen um 18 Uhr.', ['unsupported 18 Uhr', 'missing 5 pm']],
  ['Closed on Monday.', 'Am Dienstag geschlossen.', ['unsupported Dienstag', 'missing Monday']],
  ['Returns take 30 days.', 'Palautus kestää 20 päivää.', ['unsupported 20', 'missing 30 days']],
  ['See <a href="https://example.com/a">this</a>.', 'Siehe hier.', ['missing https://example.com/a']],
])('other facts: %s → %s', (original, translation, expected) => {
  expect(flags(original, translation)).toEqual(expected);
});
