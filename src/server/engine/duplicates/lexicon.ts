import { fold, stem, wordsOf } from '../text/words.ts';

function termsIn(list: string): string[] {
  return wordsOf(list).map(stem);
}

/** Ways to say one thing, on folded text. Each is read as the first part of its entry. */
export const PHRASES: [string, RegExp][] = [
  ['usa', /\bu\.s\.(?:a\.?)?|\bunited states(?: of america)?|(?<=\bthe )us\b/g],
  ['uk', /\bu\.k\.?|\bunited kingdom|\b(?:great )?britain/g],
  ['refund', /\bmoney back/g],
  ['return', /\bsend(?:ing)? (?=(?:\w+ ){0,3}back\b)/g],
  ['login', /\b(?:log|sign)(?:ging|ing)?[ -]?(?:in|on)(?:to)?\b/g],
  ['logout', /\b(?:log|sign)(?:ging|ing)?[ -]?(?:out|off)\b/g],
  ['register', /\bsign(?:ing)?[ -]?up\b|\b(?:create|open|make|set up) an? (?:new )?account/g],
  ['contact', /\b(?:get|be) in touch|\bget (?:a )?hold of|\breach out/g],
  ['enable', /\b(?:turn|switch) on\b/g],
  ['disable', /\b(?:turn|switch) off\b/g],
  ['remove', /\bget(?:ting)? rid of/g],
  ['cost', /\bhow much (?:is|are)\b|\bwie teuer/g],
  [
    'open',
    /\b(?:opening|business|store|office) (?:hours|times)|(?<=\byour )hours|\boffnungszeiten|\bgeoffnet/g,
  ],
  ['how long', /\bhow many (?:\w+ )?days\b/g],
  ['', /(?<=\bhow long\b.{1,60})\btake\b/g],
  [
    'how long ship',
    /\bwhen (?:will|does|do) (?:my (?:order|package|parcel) arrive|i (?:get|receive) my (?:order|package|parcel))/g,
  ],
  ['track', /\bwhere(?: is)?(?= my (?:order|package|parcel))/g],
  [
    'pay',
    /\b(?:payment (?:method|option|type)s?|(?:form|method)s? of payment)(?: (?:do you|are) (?:accept|take|support)(?:ed)?)?/g,
  ],
  ['support', /\bcustomer (?:service|support|care)|\bsupport team/g],
  ['reset', /\b(?:forgot(?:ten)?|lost)(?= (?:my |the )?password)/g],
  ['abroad', /\b(?:other|foreign) countries/g],
  ['email', /\be-mail/g],
];

const SYNONYM_LISTS =
  'cost price pricing fee charge rate kostet kosten preis|ship deliver delivery shipment versand lieferung liefern versenden|' +
  'change update edit modify alter andern|cancel cancellation terminate end stop kundigen kundigung|' +
  'delete remove erase close deletion|reset recover|buy purchase|pay payment|accept take|method option form|' +
  'subscription membership plan abo abonnement|order package parcel|item product goods|contact reach|' +
  'abroad international internationally overseas worldwide|secure safe|fix repair|prevent avoid keep|' +
  'enable activate|disable deactivate|invoice receipt|discount coupon|kind type sort|begin start|' +
  'monthly month|yearly annual annually year|child children kid|located location|choose pick select';

export const SYNONYMS = new Map(
  SYNONYM_LISTS.split('|').flatMap((list) => {
    const terms = termsIn(list);
    return terms.map((term): [string, string] => [term, terms[0] ?? term]);
  }),
);

/** Words that only dress a question up. */
export const FILLERS = new Set(
  termsIn(
    'way best good possible able go really actually exactly currently usually typically normally still ever ' +
      'available offer provide allowed ok okay something someone one thing back step process procedure ' +
      'permanently whether properly proper correct right necessary policy work moglich eigentlich bieten',
  ),
);

/** Two words of one list name alternatives, however alike their sentences are. */
export const RIVALS = [
  'standard express overnight economy priority',
  'basic starter plus pro premium business enterprise free paid',
  'monthly yearly weekly daily quarterly lifetime',
  'domestic abroad',
  'login logout register',
  'enable disable',
  'add delete change',
  'upgrade downgrade cancel pause renew',
  'import export',
  'upload download',
  'install uninstall',
  'subscribe unsubscribe',
  'lock unlock',
  'connect disconnect',
  'buy sell rent',
  'send receive',
  'deposit withdraw',
  'increase decrease reduce',
  'minimum maximum',
  'before after during',
  'indoor outdoor',
  'interior exterior',
  'online offline',
  'public private',
  'adult child senior student',
  'men women',
  'hot cold',
  'breakfast brunch lunch dinner',
  'summer winter',
  'dog cat',
  'return exchange',
  'ios android windows mac linux',
].map((list) => new Set(termsIn(list).map((term) => SYNONYMS.get(term) ?? term)));

/** Each of these makes a narrower question: express shipping is not shipping as such. */
export const QUALIFIERS = new Set(
  termsIn(
    'express overnight economy priority basic starter pro premium enterprise monthly yearly abroad domestic return',
  ).map((term) => SYNONYMS.get(term) ?? term),
);

/** What any question may be about without saying so. */
export const IMPLIED = new Set(termsIn('account order item website site store shop service subscription'));

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const REGION_CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

function regionNames(languages: string[]): [name: string, code: string][] {
  return languages.flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    return REGION_CODES.map((code): [string, string] => [fold(names.of(code) ?? ''), code.toLowerCase()]);
  });
}

/** Countries in Chinese and Japanese, each with a term to stand for it. */
export const UNSPACED_PLACES = new Map(
  regionNames(['zh', 'zh-Hant', 'ja']).flatMap(([name, code]) =>
    /^\p{L}+$/u.test(name) ? [[name, `${code}0`]] : [],
  ),
);

/** Countries, which people also type without a capital and which German capitalises like any noun. */
export const PLACES = new Set([
  ...termsIn('usa uk eu europe asia africa america england scotland wales'),
  ...UNSPACED_PLACES.values(),
  ...regionNames(['en', 'de', 'fr', 'es', 'pt', 'it', 'nl']).flatMap(([name]) =>
    /^[a-z]+$/.test(name) ? stem(name) : [],
  ),
]);
