import type { Phrasing } from '../phrasing.ts';

export const GERMAN_PHRASING: Phrasing = {
  words: {
    speaking:
      'ich|mich|mir|wir|uns|unser\\w*|sie|ihnen|ihr\\w{0,2}|du|dich|dir|dein\\w*|euch|euer|eure\\w?|es|sich|man|ist|sind|hat|haben|wird|werden|kann|macht|gibt|geht|nicht|kein\\w*|wie|was|warum|wer|wo|wann|wenn|dass|so|hier|jetzt|heute|immer|mehr|einfach|bitte|willkommen|danke|hallo|(?<=, )(?:der|die|das)|entdecken|erleben|geniessen|anfragen|erfahren|kennenlernen',
    articles: 'der|die|das|eine?|unsere?|meine?',
    praise:
      '(?:best|perfekt|einzigartig|erstklassig|hochwertig|zuverlassig|kompetent|innovativ|massgeschneidert|umfassend|unvergesslich|herzlich|liebevoll|traumhaft|kostlich|exzellent|hervorragend|fuhrend|stolz|leidenschaftlich|wunderbar|wunderschon)(?:e[mnrs]?)?',
    virtues:
      'losungen|qualitat|kompetenz|leidenschaft|erfahrung|vertrauen|tradition|werte|vision|philosophie|anspruch|versprechen|erfolg|zufriedenheit|vorteile|starken|herz|liebe|genuss|vielfalt|zukunft|leben|zuverlassigkeit|partner',
    vague:
      'faqs?|haufige|fragen|antworten|allgemeine?s?|\\w*infos?|\\w*informationen|details|hinweise?|einleitung|uberblick|ubersicht|fazit|sonstiges|weitere|wichtige?s?|gut zu wissen|wissenswertes|start|startseite|home|test|neu|beschreibung|highlights|links|schritt|beispiel|tipps?|achtung|und',
    asides:
      'news|blog|neuigkeiten|(?:neueste|ahnliche) beitrage|.*newsletter.*|folgen sie uns.*|teilen|kategorien|archiv|inhalt(?:sverzeichnis)?|galerie|bildnachweise?|impressum|haftung\\w* fur \\w+|haftungsausschluss|urheberrecht|das sagen .*|was .* sagen',
    invites:
      '(?:rufen|kontaktieren|klicken|entdecken|erleben|erfahren|lesen|lassen|uberzeugen|zogern|besuchen|schauen|geniessen|tauchen|sprechen|folgen|lernen|freuen|vertrauen) sie|entdecke|erlebe|klicke?|jetzt|mehr erfahren|(?:herzlich )?willkommen|wir freuen uns|vielen dank|schon, dass',
    pitches:
      'wenn es um .{3,40} geht|egal,? ob|ganz gleich|genau richtig|am herzen|ihr (?:\\w+ )?partner|wir wissen|gonnen sie sich',
    asks: '(?:(?:ab|bis|fur|in|mit|an|auf|zu|seit|um|aus) )?(?:w(?:er|en|em|as|ann|arum|ie\\w*|o\\w*|elche\\w?|eshalb))|ist|sind|bin|gibt|geht|gilt|hat|habe|haben|habt|kann|konnen|konnt|darf|durfen|muss|mussen|soll\\w*|wird|werden|\\w+ (?:ich|man|wir|sie|ihr|es|das|die|der|mein\\w*)',
    toReader:
      'sie \\w+|du \\w+|lust|bereit|neugierig|interess\\w+|noch|fragen|(?:haben sie|hast du) (?:noch |weitere )?(?:fragen|interesse|lust)|(?:suchen|mochten|wollen|brauchen|benotigen|wussten|kennen|traumen|planen|leiden) sie|(?:suchst|mochtest|willst|brauchst) du|sind sie (?:bereit|auf der)|worauf warten|schritt \\d|wie konnen wir',
    leansBack:
      'spater\\w*|nach ablauf|in diesem fall|aber|jedoch|allerdings|und|oder|dann|danach|anschliessend|auch|ausserdem|zudem|daher|deshalb|dabei|dafur|dazu|damit|darum|davon|dort|sonst|andernfalls|so|er|dies|diese[mnrs]?|das (?:ist|gilt|heisst|bedeutet)|beide|ja|nein',
    pointsAway:
      'siehe (?:unten|oben)|weiter (?:unten|oben)|untenstehend\\w*|obenstehend\\w*|(?:klicken sie|klicke?) hier|hier klicken|mehr erfahren|weiterlesen|dieses formular|alle rechte vorbehalten',
    it: '(?:das|es|dies)(?=\\W*$)|diese[mnrs]?',
    offers: 'bieten|bietet|ubernehmen|fuhren|fertigen|leistungen|angebot|erhaltlich',
    weOffer: 'wir',
    wares: '\\w*(?:service|beratung|reparatur|wartung|montage|kurse|therapie)',
    includes: 'enthalt|enthalten|inklusive|umfasst|beinhaltet|inbegriffen',
    terms:
      'muss|mussen|nur|nicht|kein\\w*|erforderlich|innerhalb|ausser|wenn|falls|kostenlos\\w*|kostenfrei|inklusive|mindestens|hochstens|bis zu|pro|zertifiziert\\w*|garantie|moglich|bieten|seit',
    policy:
      'agb|\\w*bedingungen|\\w*regeln|\\w*richtlinien?|(?:haus|platz|bade|nutzungs)ordnung|datenschutz\\w*',
    obliges:
      'muss|mussen|musst|nicht (?:erlaubt|gestattet)|verboten|untersagt|verpflichtet|verfallt|haftet|haften|behalten uns',
    is: 'ist|sind|wird|werden|kann|konnen|muss|mussen|kostet|kosten|dauert|dauern|betragt|erfolgt|gilt|gelten|findet|finden|hat|haben',
    history:
      '(?:1[89]|20)\\d\\d (?:\\w+ ){0,4}(?:gegrundet|eroffnet)|gegrundet (?:\\w+ ){0,2}(?:1[89]|20)\\d\\d|seit (?:(?:1[89]|20)\\d\\d|(?:uber |mehr als )?\\d\\d jahren) (?:\\w+ wir|gibt es uns)',
    freeQuote: '(?:kostenlos|kostenfrei)\\w* (?:angebot|kostenvoranschlag)',
    licensed: 'meisterbetrieb',
    discounts: '\\d+ ?(?:%|prozent) (?:rabatt|nachlass|ermassigung)',
  },
  headings: {
    hours: 'Sprechzeiten, Sprechstunden, Geschäftszeiten, Bürozeiten, geöffnet',
    prices: 'Preisliste, Gebühren, Tarife, Honorar, Eintritt, Beiträge, Eintrittspreise',
    address: 'Standort, so finden Sie uns, hier finden Sie uns, Lage',
    contact: 'so erreichen Sie uns, kontaktieren Sie uns',
    about: 'über uns, über mich, wer wir sind',
    history: 'Geschichte',
    why: 'warum wir, was uns auszeichnet',
    process: 'so funktioniert es, so funktioniert’s, so geht’s, so arbeiten wir',
    services: 'Service, Dienstleistungen, was wir bieten',
    payment: 'Zahlung, bezahlen, Zahlungsmöglichkeiten',
    cancellation: 'Absage, Terminabsage, Stornobedingungen, Stornierungsbedingungen',
    appointment: 'Terminvereinbarung, Terminvergabe',
    delivery: 'Versand und Lieferung',
    referral: 'Rezept, Verordnung',
    pets: 'Haustiere',
    accessibility: 'Barrierefreiheit',
    checkIn: 'Anreise und Abreise, An- und Abreise',
    donate: 'Spenden',
  },
  frames: {
    about: ['Was sollte ich zum Thema „X“ wissen?', 'X', 'Infos zu X'],
    more: ['Was sollte ich zum Thema „X“ noch wissen?'],
    rules: ['X: Welche Regeln gelten?', 'X', 'X Regeln'],
    offer: ['Was bieten Sie im Bereich „X“ an?', 'X', 'Infos zu X'],
    range: ['X: Was gehört zu Ihrem Angebot?', 'X'],
    contents: ['X: Was ist enthalten?', 'X Umfang', 'X'],
    price: ['X: Was kostet das?', 'X Preis', 'X Kosten'],
    prices: ['X: Wie sind die Preise?', 'X Preise', 'X Kosten'],
    rates: ['Wie sind Ihre X?', 'X'],
    when: ['X: Welche Zeiten gelten?', 'X Termine', 'X wann'],
    dates: ['X: Welche Termine gibt es?', 'X Termine'],
    steps: ['X: Wie läuft das ab?', 'X Ablauf'],
  },
  named: 'X: Y',
  general: 'Was sollte ich sonst noch wissen?',
};
