import { francAll } from 'franc-min';
import { headingKey, spacedWords, wordSet } from '../../text/wording.ts';
import { ENGLISH } from './phrasebooks/english.ts';
import { FRENCH } from './phrasebooks/french.ts';
import { GERMAN } from './phrasebooks/german.ts';
import type { Phrasebook } from './phrasebooks/phrasebook.ts';
import { PORTUGUESE } from './phrasebooks/portuguese.ts';
import { SPANISH } from './phrasebooks/spanish.ts';

interface Language {
  /** ISO 639-3, as franc names it. */
  code: string;
  phrasebook?: Phrasebook;
  /** Common words, folded. Trigram counts alone misjudge a text of one or two sentences. */
  markers: Set<string>;
}

function language(code: string, phrasebook: Phrasebook | undefined, markers: string): Language {
  return { code, phrasebook, markers: wordSet(markers) };
}

const LANGUAGES = [
  language(
    'eng',
    ENGLISH,
    'the and no after before per they there we you your our us is are to of for with from at on in by be can will not it or all any within over free days hours month year open closed only please call each if have has this that an do mon tue wed thu fri sat sun monday friday saturday sunday',
  ),
  language(
    'deu',
    GERMAN,
    'der die das den dem des und wir sie ihr ihre ihren uns unser unsere ist sind nicht mit von bis fur auf ein eine einen im in am ab bei nach oder zu zum zur uhr tage tagen werden wird konnen kostet montag freitag samstag sonntag geschlossen',
  ),
  language(
    'fra',
    FRENCH,
    'le la les des du de un une et nous vous votre vos nos notre est sont pas pour avec dans sur sous au aux en par ou que qui jours lundi mardi vendredi samedi dimanche ferme',
  ),
  language(
    'spa',
    SPANISH,
    'el la los las del de un una y en es son no para con por que su sus tu se al o nuestro nuestra nuestros puede puedes desde hasta dias lunes viernes sabado sabados domingo cerrado',
  ),
  language(
    'por',
    PORTUGUESE,
    'o os as do da dos das de um uma e em no na nos sao nao para com por que seu sua se ao ou voce nosso nossa pode ate dias uteis segunda sexta sabado domingo fechado',
  ),
  language(
    'nld',
    undefined,
    'de het een en van we wij je jij u uw ons onze is zijn niet met voor op in naar binnen bij of over tot dagen werkdagen uur kunt worden wordt maandag vrijdag zaterdag gesloten',
  ),
  language(
    'ita',
    undefined,
    'il lo la le gli di del della dei un una e in con per che non sono al alle dal dalle da nel entro giorni siamo nostro nostri tutta tutti lunedi venerdi sabato chiuso',
  ),
  language(
    'swe',
    undefined,
    'och og vi du er ar att at det den en ett et til till for pa med av af inom innen inden ikke inte har kan fra fran dagar dager dage',
  ),
  language('pol', undefined, 'w z na do od nie jest sie oraz dla dni ciagu po'),
  language('ron', undefined, 'si in de la cu pentru este sunt din pe zile toata'),
  language('cat', undefined, 'el la els les i de amb per que es som dies fins als tot tota'),
  language('ind', undefined, 'dan kami anda yang di ke dari untuk dengan dalam hari tidak'),
];

const SAMPLE_CHARS = 1200;
/** From this length on, franc alone is reliable. */
const LONG_TEXT = 250;

/**
 * The phrasebook for a text's language, or none if that is in doubt: no question is better than one in the wrong
 * language. `heading` decides only where the text is too bare to tell, such as a price list.
 */
export function phrasebookFor(text: string, heading: string): Phrasebook | undefined {
  const sample = text.slice(0, SAMPLE_CHARS).replace(/\S*(?:@|:\/\/)\S*/g, ' ');
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  if ((sample.match(/\p{Script=Latin}/gu)?.length ?? 0) < letters * 0.8) return undefined;

  const words = spacedWords(sample).filter((word) => !/\d/.test(word));
  const scores = LANGUAGES.map(({ markers }) => words.filter((word) => markers.has(word)).length);
  const best = Math.max(...scores);
  const leaders = LANGUAGES.filter((_, index) => scores[index] === best);
  const named = leaders.filter(({ phrasebook }) =>
    phrasebook?.headings.some((rule) => rule.heading.test(headingKey(heading))),
  );
  const closeness = new Map(francAll(sample));
  const closenessOf = ({ code }: Language): number => closeness.get(code) ?? 0;

  const [leader] = leaders;
  if (leader && leaders.length === 1 && best >= 2) {
    const isDense = best >= words.length * 0.15;
    return isDense || closenessOf(leader) >= (letters >= LONG_TEXT ? 0.95 : 0.85)
      ? leader.phrasebook
      : undefined;
  }
  const isProse = /\p{L}{2} \p{Ll}{2,} \p{Ll}{2}/u.test(sample);
  const candidates = named.length > 0 || best === 0 ? named : leaders;
  const [choice] = candidates.toSorted((a, b) => closenessOf(b) - closenessOf(a));
  if (!choice || (choice.code === 'eng' && /(?![a-zé])\p{Ll}/u.test(sample))) return undefined;
  const needed = named.length === 0 ? 0.95 : 0.8;
  return (named.length > 0 && !isProse) || closenessOf(choice) >= needed ? choice.phrasebook : undefined;
}

/**
 * V8 compiles a pattern when it is first used, again when it is reused, and apart for Latin-1 and wider text.
 * Left to the first draft, that stalls the server for about 100 ms.
 */
export function compilePatterns(): void {
  for (const { phrasebook } of LANGUAGES) {
    if (!phrasebook) continue;
    const patterns = [
      ...phrasebook.headings.map((rule) => rule.heading),
      ...phrasebook.sentences.map((rule) => rule.cue),
    ];
    for (const sample of ['a', 'a', '€']) {
      for (const pattern of patterns) pattern.test(sample);
      phrasebook.recognise?.(sample);
    }
  }
}
