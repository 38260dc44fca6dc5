import type { Words } from './language.ts';

/** Languages that are searched in, or that must not be taken for a neighbour, but have no folder of their own. */
export const OTHER_WORDS: Words[] = [
  {
    iso3: 'nld',
    stop: 'een het hoe ik jullie kan mijn naar niet op te voor waar wanneer wat zijn',
    markers:
      'de het een en van we wij je jij u uw ons onze is zijn niet met voor op in naar binnen bij of over ' +
      'tot dagen werkdagen uur kunt worden wordt maandag vrijdag zaterdag gesloten',
  },
  {
    iso3: 'ita',
    stop: 'che chi cosa di gli mia mio non perche quale quali sono',
    markers:
      'il lo la le gli di del della dei un una e in con per che non sono al alle dal dalle da nel entro ' +
      'giorni siamo nostro nostri tutta tutti lunedi venerdi sabato chiuso',
  },
  {
    iso3: 'swe',
    stop: '',
    markers:
      'och og vi du er ar att at det den en ett et til till for pa med av af inom innen inden ikke inte har ' +
      'kan fra fran dagar dager dage',
  },
  { iso3: 'pol', stop: '', markers: 'w z na do od nie jest sie oraz dla dni ciagu po' },
  { iso3: 'ron', stop: '', markers: 'si in de la cu pentru este sunt din pe zile toata' },
  { iso3: 'cat', stop: '', markers: 'el la els les i de amb per que es som dies fins als tot tota' },
  { iso3: 'ind', stop: '', markers: 'dan kami anda yang di ke dari untuk dengan dalam hari tidak' },
  { iso3: 'rus', stop: 'в вы где для и из как какой когда ли мне можно на не по с у что я', markers: '' },
  { iso3: 'arb', stop: 'أن إلى في كم كيف ما متى من هل هو هي على عن', markers: '' },
];

/** Stop words of Chinese and Japanese, which stand in the middle of unbroken text. */
export const UNSPACED_STOP_WORDS =
  /为什么|怎么样|怎么|怎样|如何|什么|可以|是否|请问|你们|我们|[的吗呢吧了我你您]|できますか|ですか|ますか|ください|[をはがの]/g;
