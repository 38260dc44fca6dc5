import type { Language } from './language.ts';

/** Each list is parted by spaces. */
interface ClauseWords {
  /** They begin a new clause. */
  joining: string;
  /** They tie a value to its subject, and say nothing of which subject that is. */
  measuring: string;
}

export const CLAUSE_WORDS: Record<Language, ClauseWords> = {
  en: {
    joining: 'and but while whereas though although',
    measuring: 'cost price priced fee charge pay take last come start per each every only within',
  },
  de: { joining: 'und aber sondern während', measuring: 'kostet kosten preis zahlen dauert beträgt pro' },
  fr: { joining: 'et mais tandis', measuring: 'coûte coûtent prix payer payez dure' },
  es: { joining: 'y pero mientras', measuring: 'cuesta cuestan precio paga pagan dura tarda' },
  pt: { joining: 'e mas enquanto', measuring: 'custa custam preço paga pagam dura demora' },
};
