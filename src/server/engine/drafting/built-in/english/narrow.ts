import { headingKey } from '../../../text/wording.ts';
import { fold } from '../../../text/words.ts';

/** The questions whose answer differs from one kind of delivery to the next. */
const NARROWABLE = /^(How long does|How much does|Do you offer free) (?:delivery|shipping)( take| cost|)\?$/;

const KINDS =
  'international|overseas|express|expedited|priority|overnight|economy|local|(?:next|same)[- ]day';
const GOODS = 'shipping|delivery|deliveries|postage|orders?|parcels?|packages?|shipments?';
/** In "UK and international orders", it is one kind among others. */
const KIND = new RegExp(`(?<!\\b(?:and|or|including|excluding|not) )\\b(${KINDS}) (?:\\w+ )?(?:${GOODS})\\b`);
const KIND_HEADING = new RegExp(`^(${KINDS})(?: (?:${GOODS}))?$`);
const ABROAD = new RegExp(`\\b(?:${GOODS}) (?:sent |going )?(?:abroad|overseas)\\b`);
const ORDINARY = /\b(?:standard|regular|domestic)\b/;
const NAME = '(?:the )?\\p{Lu}\\p{L}+';
const DESTINATION = new RegExp(
  `^(?:Shipping|Delivery|Postage|Orders|Parcels) (to ${NAME}(?:(?:,| and| or)? ${NAME}){0,4}) (?:is|are|costs?|takes?|arrives?|usually|normally)\\b`,
  'u',
);
/** Ends with the clause of the first figure: "Delivery is $5, or $9 for express orders" is about all delivery. */
const MAIN_CLAUSE =
  /^.*?(?:\d|\b(?:free|days?|weeks?)\b(?! (?:delivery|shipping))).*?(?=[,;(] ?\D| (?:and|or|but|while) |$)/;

function deliveryIn(sentence: string, headings: string[]): string | undefined {
  const folded = fold(sentence);
  const clause = MAIN_CLAUSE.exec(folded)?.[0] ?? folded;
  const destination = DESTINATION.exec(sentence)?.[1];
  if (destination) return `delivery ${destination}`;
  const own = ORDINARY.test(clause)
    ? undefined
    : (KIND.exec(clause)?.[1] ?? (ABROAD.test(clause) ? 'international' : undefined));
  const above = headings.flatMap((heading) => KIND_HEADING.exec(headingKey(heading))?.[1] ?? []);
  const kinds = (own ? [...above, own] : above).map((kind) =>
    kind.replace('overseas', 'international').replace(' ', '-'),
  );
  return kinds.length > 0 ? `${[...new Set(kinds)].join(' ')} delivery` : undefined;
}

/** Keeps what a sentence or its headings say of one kind of delivery from passing for the rule. */
export function narrow(question: string, sentence: string, headings: string[]): string {
  const [, opening, ending] = NARROWABLE.exec(question) ?? [];
  const delivery = opening && deliveryIn(sentence, headings);
  return delivery ? `${opening} ${delivery}${ending}?` : question;
}
