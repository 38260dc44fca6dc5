import { anyPhrase } from './phrases.ts';

/** A side of a subject that people ask about in two words, in the eight page languages. */
export interface Aspect {
  /** Phrases that ask for it. They also tell an FAQ that is about it. */
  asks: RegExp;
  /** What an answer that gives it has in it. Without this, only an FAQ that asks for it will do. */
  gives?: RegExp;
  /** Words for search to find it by. */
  hint: string;
}

const NUMBER =
  '(?:\\p{Nd}|\\b(?:an?|one|two|three|four|five|six|seven|ten|fourteen|thirty|same|next|eine[mnr]?|zwei|drei|une?|deux|trois|una|dos|tres|uma?|dois|três)\\b|[一二两三四五六七十])';
const TIME_UNIT =
  '(?:min|hour|day|week|month|year|stunde|tag|werktag|woche|monat|jahr|heure|jour|semaine|mois|ans\\b|hora|d[ií]a|semana|m[eê]s|a[ñn]o|[分時时日天週周月年]|دقيق|دقائق|ساع|يوم|أيام|أسبوع|أسابيع|شهر|أشهر|سن)';
const LENGTH_OF_TIME = `${NUMBER}[\\s-]?(?:(?:business|working|calendar) |[个ヶか]|個|営業|个工作)?${TIME_UNIT}`;

/** "How much time" must be tried before "how much". */
export const ASPECTS: Aspect[] = [
  {
    asks: anyPhrase(
      `how long, how much time, how fast, how soon, how quickly, how many days, take, takes, times,
      wie lange, wie schnell, dauert, dauer, combien de temps, délai, délais, prend, cuánto tiempo, cuánto tarda, tarda, plazo,
      quanto tempo, quanto demora, demora, prazo, leva, どのくらい, どれくらい, 何日, 日数, 多久, 多长时间, 几天,
      كم يستغرق, كم تستغرق, كم من الوقت, كم المدة, مدة, المدة`,
    ),
    gives: new RegExp(LENGTH_OF_TIME, 'iu'),
    hint: 'how long',
  },
  {
    asks: anyPhrase(
      `how much, cost, costs, price, prices, pricing, fee, fees, rate, rates, charge, free, expensive,
      wie viel, wieviel, wie teuer, kostet, kosten, preis, preise, kostenlos, combien, coûte, coûtent, prix, tarif, tarifs, frais, gratuit,
      cuánto, cuesta, cuestan, precio, coste, costo, gratis, quanto, custa, custam, preço, いくら, 料金, 値段, 価格, 無料,
      多少钱, 多少, 价格, 费用, 免费, كم, بكم, السعر, سعر, سعره, التكلفة, تكلفة, يكلف`,
    ),
    gives:
      /\p{Sc}|\p{Nd}\s?(?:[円元]|eur|usd|gbp|chf|cad|dollar|pound|reais|pesos|ريال|درهم|دينار|جنيه|دولار)|\b(?:eur|usd|gbp|chf|cad) ?\d|(?<!feel |-)\bfree\b|kostenlos|gratuit|gr[aá]tis|無料|免费|مجان/iu,
    hint: 'cost price',
  },
  {
    asks: anyPhrase('when, wann, quand, cuándo, quando, いつ, 何時, 什么时候, 几点, متى'),
    gives: new RegExp(`${LENGTH_OF_TIME}|\\d[:.h]\\d\\d|\\d ?(?:[ap]\\.?m\\b|uhr|点)`, 'iu'),
    hint: 'when',
  },
  { asks: anyPhrase('where, wo, wohin, dónde, onde, どこ, 哪里, 哪儿, أين'), hint: 'where' },
  { asks: anyPhrase('why, warum, wieso, pourquoi, por qué, なぜ, どうして, 为什么, لماذا'), hint: 'why' },
];
