import { type HeadingRule, heading, type Phrasebook, sentence } from './phrasebook.ts';

function topic(names: RegExp, question: string, needs?: RegExp): HeadingRule {
  return heading(new RegExp(`(?:unsere? )?(?:${names.source})`), question, needs);
}

export const GERMAN: Phrasebook = {
  language: 'deu',
  headings: [
    topic(/versandkosten|lieferkosten/, 'Wie hoch sind die Versandkosten?'),
    topic(/lieferzeit(?:en)?|lieferdauer/, 'Wie lange dauert die Lieferung?'),
    topic(
      /(?:versand|lieferung)(?: und (?:versand|lieferung))?|(?:versand|liefer)(?:bedingungen|informationen)/,
      'Wie funktioniert die Lieferung?',
    ),
    topic(
      /(?:ruckgaben?|rucksendung(?:en)?|retouren?|umtausch)(?: und \w+)?|ruckgaberecht/,
      'Wie kann ich etwas zurückgeben?',
    ),
    topic(/widerruf(?:srecht|sbelehrung)?/, 'Kann ich meine Bestellung widerrufen?'),
    topic(/(?:ruck)?erstattung(?:en)?/, 'Wie bekomme ich mein Geld zurück?'),
    topic(/garantie|gewahrleistung|garantie und gewahrleistung/, 'Welche Garantie habe ich?'),
    topic(/kundigung(?:sfrist(?:en)?)?|laufzeit und kundigung/, 'Wie kann ich kündigen?'),
    topic(
      /storn(?:o|ierung(?:en)?)(?:sbedingungen|bedingungen)?|(?:termin)?absagen?/,
      'Was gilt, wenn ich absagen muss?',
    ),
    topic(/(?:offnungs|sprech|geschafts)zeiten|sprechstunden?/, 'Wann haben Sie geöffnet?'),
    topic(/anfahrt|anreise|so finden sie uns/, 'Wie komme ich zu Ihnen?'),
    topic(/adresse|standorte?|lage/, 'Wo finde ich Sie?'),
    topic(/parken|parkplatze|parkmoglichkeiten/, 'Wo kann ich parken?'),
    topic(/kontakt|kundenservice|kundendienst|support/, 'Wie kann ich Sie erreichen?'),
    topic(/preise?|preisliste|kosten|tarife|gebuhren/, 'Wie hoch sind Ihre Preise?'),
    topic(
      /(?:be)?zahlung(?:en)?|bezahlen|zahlungs(?:arten|methoden|moglichkeiten|bedingungen)/,
      'Wie kann ich bezahlen?',
    ),
    topic(
      /termine?|termin(?:vereinbarung|buchung|vergabe)/,
      'Wie vereinbare ich einen Termin?',
      /vereinbar|buch|telefon|online/,
    ),
    topic(/reservierung(?:en)?|buchung(?:en)?/, 'Wie kann ich reservieren?'),
    topic(/bestellung(?:en)?|bestellen/, 'Wie kann ich bestellen?'),
    topic(/abholung/, 'Kann ich meine Bestellung abholen?'),
    topic(/(?:geschenk)?gutscheine?/, 'Gibt es Gutscheine?'),
    topic(/rabatte?|ermassigungen/, 'Gibt es Rabatte?'),
    topic(/notfalle?|notdienst/, 'Was mache ich im Notfall?'),
    topic(/allergi?en(?:e)?(?: und \w+)?/, 'Was ist, wenn ich eine Allergie habe?'),
    topic(/hunde|haustiere/, 'Darf ich mein Haustier mitbringen?'),
    topic(/barrierefreiheit/, 'Ist der Zugang barrierefrei?'),
    topic(/(?:dienst)?leistungen|angebot/, 'Welche Leistungen bieten Sie an?'),
    topic(/uber uns|wer wir sind|geschichte/, 'Wer sind Sie, und was machen Sie?'),
    topic(/datenschutz(?:erklarung)?/, 'Wie gehen Sie mit meinen Daten um?'),
  ],
  sentences: [
    sentence(
      'shipping',
      /\bwir (?:liefern|versenden) .{0,30}\b(?:nach|weltweit|europaweit|deutschlandweit|innerhalb (?!von \d))/,
      'Wohin liefern Sie?',
    ),
    sentence(
      'shipping',
      /\bversand(?:kosten)? (?:kostet|betragen|betragt)/,
      'Wie hoch sind die Versandkosten?',
    ),
    sentence(
      'shipping',
      /versandkostenfrei|kostenlose[rn]? versand|(?<!ruck)versand .{0,20}(?:kostenlos|gratis)/,
      'Gibt es kostenlosen Versand?',
    ),
    sentence(
      'shipping',
      /\blieferzeit|\b(?:lieferung|versand) (?:dauert|erfolgt in)/,
      'Wie lange dauert die Lieferung?',
    ),
    sentence(
      'returns',
      /\btagen?\b.{0,60}(?:zuruck(?:geben|senden|schicken|gegeben)|widerrufen)|\btage ruckgaberecht/,
      'Wie kann ich etwas zurückgeben?',
    ),
    sentence('warranty', /\b(?:jahre?|monate) (?:garantie|gewahrleistung)/, 'Welche Garantie habe ich?'),
    sentence('hours', /\d.{0,60}\bgeoffnet|\bgeoffnet\b.{0,40}\d/, 'Wann haben Sie geöffnet?'),
    sentence('place', /\bsie finden uns|\bwir befinden uns/, 'Wo finde ich Sie?'),
    sentence('parking', /\bparkplatz|\bparkhaus/, 'Wo kann ich parken?'),
    sentence('contact', /\b(?:sie erreichen|erreichen sie) uns/, 'Wie kann ich Sie erreichen?'),
    sentence(
      'payment',
      /\b(?:akzeptieren|(?:be)?zahlen)\b.{0,60}(?:karte|paypal|rechnung|uberweisung|\bbar\b)|(?:karte|paypal|rechnung)\b.{0,40}\b(?:be)?zahlen/,
      'Wie kann ich bezahlen?',
    ),
    sentence(
      'tax',
      /\bpreise\b.{0,40}(?:mehrwertsteuer|mwst|umsatzsteuer)/,
      'Ist die Mehrwertsteuer im Preis enthalten?',
    ),
    sentence(
      'cancel',
      /\b(?:jederzeit|monatlich|frist)\b.{0,50}\b(?:kundigen|kundbar|gekundigt)|kundigungsfrist/,
      'Wie kann ich kündigen?',
    ),
    sentence(
      'cancel',
      /\bstunden\b.{0,40}\b(?:ab(?:sagen|gesagt)?|stornier\w+)\b/,
      'Was gilt, wenn ich absagen muss?',
    ),
    sentence('booking', /\btermine?\b.{0,50}\b(?:vereinbaren|buchen)/, 'Wie vereinbare ich einen Termin?'),
    sentence('pets', /\b(?:hunde|haustiere) sind/, 'Darf ich mein Haustier mitbringen?'),
    sentence('access', /\bbarrierefrei|\brollstuhl/, 'Ist der Zugang barrierefrei?'),
  ],
  rhetorical:
    /^(?:noch |weitere |haben sie (?:noch |weitere )?|sie haben (?:noch )?)?fragen\b|^(?:wussten sie|mochten sie|sie mochten|sie suchen|lust auf|neugierig|interessiert|bereit)/,
  needsSubject: /\b(?:das|dies|es)\?$|^\S+\?$/,
  leansBack:
    /^(?:aber|jedoch|allerdings|ausserdem|danach|dann|dabei|dafur|daher|deshalb|dies|diese[rsmn]?|das (?:ist|gilt)|andernfalls|sonst)\b/,
  pointsAway:
    /\bsiehe (?:oben|unten|abschnitt)|\b(?:oben|unten) (?:beschrieben|genannt)|\bweiter (?:oben|unten)|^stand:/,
  vagueHeading:
    /^(?:faqs?|haufige fragen|haufig gestellte fragen|allgemeine?s?|infos?|informationen|sonstiges|einleitung|willkommen|hinweise?)$/,
  priceQuestion: 'Wie viel kostet das?',
  aboutQuestion: (subject) => `Was sollte ich zum Thema ${subject} wissen?`,
};
