import type { Span } from './fact.ts';
import { anyOf, END, everywhere, START } from './patterns.ts';

export interface Numeral extends Span {
  value: number;
  spelled: boolean;
}

// English, German, French, Spanish, Portuguese, Italian and Dutch, folded.
const WORDS: Record<number, string> = {
  0: 'zero null cero',
  1: 'one ein eine einem einen einer eines un une uno una um uma een',
  2: 'two zwei deux dos dois duas due twee',
  3: 'three drei trois tres tre drie',
  4: 'four vier quatre cuatro quatro quattro',
  5: 'five funf cinq cinco cinque vijf',
  6: 'six sechs seis sei zes',
  7: 'seven sieben sept siete sete sette zeven',
  8: 'eight acht huit ocho oito otto',
  9: 'nine neun neuf nueve nove negen',
  10: 'ten zehn dix diez dez dieci tien',
  11: 'eleven elf onze once undici',
  12: 'twelve zwolf douze doce doze dodici twaalf',
  13: 'thirteen dreizehn treize trece treze tredici dertien',
  14: 'fourteen vierzehn quatorze catorce catorze quattordici veertien',
  15: 'fifteen funfzehn quinze quince quindici vijftien',
  16: 'sixteen sechzehn seize dieciseis dezesseis dezasseis sedici zestien',
  17: 'seventeen siebzehn dix-sept diecisiete dezessete dezassete diciassette zeventien',
  18: 'eighteen achtzehn dix-huit dieciocho dezoito diciotto achttien',
  19: 'nineteen neunzehn dix-neuf diecinueve dezenove dezanove diciannove negentien',
  20: 'twenty zwanzig vingt veinte veinti vinte venti vent twintig',
  30: 'thirty dreißig dreissig trente treinta trinta trenta trent dertig',
  40: 'forty vierzig quarante cuarenta quarenta quaranta quarant veertig',
  50: 'fifty funfzig cinquante cincuenta cinquenta cinquanta vijftig',
  60: 'sixty sechzig soixante sesenta sessenta sessanta zestig',
  70: 'seventy siebzig septante setenta settanta zeventig',
  80: 'eighty achtzig quatre-vingt quatre-vingts ochenta oitenta ottanta tachtig',
  90: 'ninety neunzig nonante noventa novanta negentig',
  100: 'hundred hundert cent cien ciento cientos cem cento centos honderd',
  200: 'duzentos',
  300: 'trezentos',
  500: 'quinientos quinhentos',
  700: 'setecientos',
  900: 'novecientos',
  1000: 'thousand tausend mille mil mila duizend',
};
const VALUES = new Map(
  Object.entries(WORDS).flatMap(([value, words]) => words.split(' ').map((word) => [word, Number(value)])),
);
const WORD = anyOf(VALUES.keys());
const JOINT = '(?:[ -](?:(?:and|et|y|e)[ -])?|und|en)?';
const RUN = everywhere(`${START}${WORD}(?:${JOINT}${WORD}){0,8}${END}`);
const PIECE = everywhere(`(${JOINT})(${WORD})`);

/** The number so far with one more word, or undefined if that word starts another, as in "two and four". */
function extend(sum: number, joint: string, word: string): number | undefined {
  const value = VALUES.get(word) ?? 0;
  const [belowHundred, belowThousand] = [sum % 100, sum % 1000];
  if (value === 1000) return sum < 1000 ? sum * 1000 : undefined;
  if (value === 100 && belowThousand > 0) {
    const isCoin = word === 'cent' && belowThousand > 9;
    return belowThousand < 20 && !isCoin ? sum + belowThousand * 99 : undefined;
  }
  if (value >= 100) return belowThousand === 0 ? sum + value : undefined;
  if (belowHundred === 0) return sum > 0 ? sum + value : undefined;
  if (/^(?:und|en)$/.test(joint)) return belowHundred < 10 && value >= 20 ? sum + value : undefined;
  const room = belowHundred === 60 || belowHundred === 80 ? 20 : 10;
  const followsTens = belowHundred >= 20 && belowHundred % 10 === 0 && !joint.includes('and');
  return followsTens && value < room ? sum + value : undefined;
}

function readRun(run: string, offset: number): Numeral[] {
  const numerals: Numeral[] = [];
  for (const { 0: piece, 1: joint = '', 2: word = '', index } of run.matchAll(PIECE)) {
    const end = offset + index + piece.length;
    const last = numerals.at(-1);
    const value = last && extend(last.value, joint, word);
    if (last && value !== undefined) Object.assign(last, { value, end });
    // Number words that add up to no number within one word are a coincidence, like the German "unten".
    else if (last && !/[ -]/.test(joint)) return [];
    else numerals.push({ value: VALUES.get(word) ?? 0, start: end - word.length, end, spelled: true });
  }
  return numerals;
}

const HAN_DIGITS = '〇一二三四五六七八九';
const HAN_STEPS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const HAN_RUN = /(?<!\d)[〇零一二两三四五六七八九十百千][〇零一二两三四五六七八九十百千万]{0,11}/g;

function hanValue(run: string): number {
  let [sum, digit] = [0, 0];
  for (const character of run.replaceAll('两', '二').replaceAll('零', '〇')) {
    const step = HAN_STEPS[character];
    if (character === '万') [sum, digit] = [(sum + digit) * 10_000, 0];
    else if (step) [sum, digit] = [sum + (digit || 1) * step, 0];
    else digit = digit * 10 + HAN_DIGITS.indexOf(character);
  }
  return sum + digit;
}

export function findNumberWords(folded: string): Numeral[] {
  return [
    ...[...folded.matchAll(RUN)].flatMap((run) => readRun(run[0], run.index)),
    ...[...folded.matchAll(HAN_RUN)].map(({ 0: run, index }) => ({
      value: hanValue(run),
      start: index,
      end: index + run.length,
      spelled: true,
    })),
  ];
}

export const ORDINALS = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth ' +
  'fifteenth sixteenth seventeenth eighteenth nineteenth twentieth twenty-first twenty-second twenty-third ' +
  'twenty-fourth twenty-fifth twenty-sixth twenty-seventh twenty-eighth twenty-ninth thirtieth thirty-first'
).split(' ');
