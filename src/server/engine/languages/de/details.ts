import type { DetailWords } from '../detail-words.ts';

export const GERMAN_DETAILS: DetailWords = {
  countries: ['DE', 'AT', 'CH'],
  labels: {
    title: 'Angaben zum Betrieb',
    name: 'Name',
    about: 'Über uns',
    phone: 'Telefon',
    fax: 'Fax',
    email: 'E-Mail',
    address: 'Adresse',
    hours: 'Öffnungszeiten',
    booking: 'Online buchen',
    closed: 'geschlossen',
  },
  patterns: {
    street:
      '(?:(?:Alte|Neue|Obere|Untere|Große|Kleine|Am|An der) |\\p{Lu}\\p{L}{1,30}er (?=Landstr))?(?:\\p{Lu}[\\p{L}-]{1,40}(?:stra(?:ß|ss)e|str\\.|weg|platz|gasse|allee|damm|ufer|ring|markt|chaussee)|\\p{Lu}[\\p{L}-]{1,40}[ -](?:Stra(?:ß|ss)e|Str\\.|Weg|Platz|Gasse|Allee|Damm|Ufer|Ring)) ?NUMBER|Postfach \\d+',
    inAddress: 'am|an|im|der|den|dem|bei|ob',
    hours: '\\w*zeiten|geoffnet|sprechstunden?',
    closed: 'geschlossen|ruhetag|nach (?:vereinbarung|absprache)',
    booking: 'buchen|buchung|reservier(?:en|ung)|(?:online-?)?termin(?:buchung|vereinbarung)?',
    otherParty:
      '(?:webdesign|gestaltung|umsetzung|realisierung|programmierung|hosting|fotos?)(?::| von| durch)|(?:erstellt|gestaltet|gehostet) (?:von|durch|bei)|bildnachweis|aufsichtsbehorde|zustandige \\w*behorde|\\w*kammer\\b|schlichtungsstelle|\\w*beauftragte\\w*|\\w*haftpflicht\\w*',
    reviews:
      '(?:\\d+ |ein )?(?:\\w*bewertungen|kundenstimmen|kommentare?|gastebuch)(?: zu .*)?|(?:das|was) (?:sagen )?unsere \\w+(?: uber uns)?(?: sagen)?',
    contact:
      'kontakt|kontaktdaten|so|sie|uns|unsere?|finden|erreichen|besuchen|anfahrt|anschrift|adresse|standort|impressum|und|oder|hier|wir|sind|fur|da|an|unter|jetzt',
    others: '\\w*partner|lieferanten|sponsoren|freunde|empfehlungen|in der nahe|nutzliche|notdienste?|links',
    offers: '(?:unsere )?(?:leistungen|behandlungen|kurse|einsatzgebiete?|liefergebiete?)',
    smallPrint:
      'rechte vorbehalten|pflichtfeld\\w*|datenschutzerklarung|passwort|vielen dank|warenkorb|ich (?:stimme|akzeptiere|bin damit)',
    phone: 'telefon|telefonisch|fon|mobil|handy|rufen|anrufen',
    days: 'sonn-|feiertag\\w*',
    legal: 'impressum',
    rights: 'alle rechte vorbehalten',
    terms: 'agb|\\w*bedingungen|storn\\w*|absagen|\\w*regeln',
    branches: 'standorte|filialen|praxen|laden|geschafte|niederlassungen',
    postal: '(?:firmen|geschafts|vereins)?sitz|(?:post|rechnungs|rucksende)(?:anschrift|adresse)|postfach',
    elsewhere:
      'park(?:en|haus|platz|platze|moglichkeit\\w*)|tiefgarage|mit (?:der bahn|dem (?:bus|zug))|haltestelle|treffpunkt|veranstaltungsort',
    invites:
      'sie (?:haben|mochten|wollen|suchen|brauchen)|(?:haben|mochten|brauchen|suchen) sie|(?:du hast|hast du)|(?:noch )?fragen|interesse|interessiert|neugierig|lust auf|bereit|jetzt|uberzeugt|wir freuen uns',
    urges:
      '(?:rufen|schreiben|kontaktieren|vereinbaren|buchen|sprechen|melden|zogern|warten|besuchen|nehmen) sie|(?:ruf|schreib|kontaktiere) uns|melde dich|fur (?:sie|dich) da|freuen uns|(?:beraten|helfen) (?:wir )?(?:sie|ihnen|dich|dir) gerne?',
    privacy: 'datenschutz\\w*',
    free: 'kostenlos\\w*|kostenfrei\\w*',
  },
};
