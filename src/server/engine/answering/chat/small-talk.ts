import { LANGUAGE_CODES, type Language } from '../../../../contract/appearance.ts';
import { LOCAL_PHRASES } from './local-small-talk.ts';
import { anyPhrase, holds, spaced } from './phrases.ts';

/** In the order in which they decide the reply: "OK, thanks, bye" is a goodbye. */
const KINDS = ['goodbye', 'thanks', 'greeting', 'agreement'] as const;
type Kind = (typeof KINDS)[number];

export interface SmallTalk {
  kind: Kind;
  language: Language;
}

/** `filler` may stand beside the others, but is no small talk alone. */
const PHRASES: Partial<Record<Language, Record<Kind | 'filler', string>>> = {
  en: {
    greeting:
      'hi, hii, hiya, hello, helo, hey, howdy, greetings, good morning, good afternoon, good evening, good day, how are you, how are you doing, how is it going, how’s it going, what’s up, anyone there, are you there',
    thanks:
      'thanks, thank you, thankyou, thank u, thx, ty, cheers, many thanks, much appreciated, I appreciate it, that helps, that helped',
    agreement:
      'ok, okay, alright, all right, great, cool, perfect, awesome, nice, got it, I see, understood, sounds good, never mind, no thanks, no thank you, yes, no',
    goodbye:
      'bye, goodbye, good bye, good night, see you, see ya, have a nice day, have a good day, that’s all',
    filler:
      'there, again, all, everyone, team, bot, so much, very much, a lot, for your help, for the help, in advance, today, later, and, oh',
  },
  de: {
    greeting:
      'hallo, hi, hey, moin, servus, grüezi, grüß gott, guten tag, guten morgen, guten abend, wie geht’s, wie geht es dir, wie geht es ihnen',
    thanks:
      'danke, dankeschön, danke schön, danke sehr, vielen dank, besten dank, herzlichen dank, vielen lieben dank',
    agreement: 'ok, okay, alles klar, super, prima, perfekt, gut, verstanden, nein danke, ja, nein',
    goodbye: 'tschüss, tschüs, tschuess, ciao, auf wiedersehen, bis bald, bis dann, schönen tag',
    filler: 'zusammen, dir, ihnen, euch, noch, nochmal, für die hilfe, im voraus, und',
  },
  fr: {
    greeting: 'bonjour, bonsoir, salut, coucou, ça va, comment ça va, comment allez-vous',
    thanks: 'merci, je vous remercie',
    agreement: 'ok, d’accord, parfait, super, très bien, compris, non merci, oui, non',
    goodbye: 'au revoir, à bientôt, bonne journée, bonne soirée',
    filler: 'beaucoup, bien, à tous, à vous, d’avance, pour votre aide, et',
  },
  es: {
    greeting: 'hola, buenas, buenos días, buen día, buenas tardes, buenas noches, qué tal, cómo estás',
    thanks: 'gracias, muchas gracias, muchísimas gracias, mil gracias',
    agreement: 'ok, vale, de acuerdo, perfecto, genial, entendido, no gracias, sí, no',
    goodbye: 'adiós, chao, hasta luego, hasta pronto',
    filler: 'a todos, por la ayuda, por tu ayuda, de antemano, y',
  },
  pt: {
    greeting: 'olá, oi, bom dia, boa tarde, boa noite, tudo bem',
    thanks: 'obrigado, obrigada, valeu',
    agreement: 'ok, certo, perfeito, ótimo, entendi, beleza, está bem, sim, não',
    goodbye: 'tchau, adeus, até logo, até mais, até breve',
    filler: 'muito, a todos, pela ajuda, e',
  },
  ja: {
    greeting: 'こんにちは, こんにちわ, こんばんは, おはよう, はじめまして, もしもし, すみません',
    thanks: 'ありがとう, 有難う, どうも, 助かりました',
    agreement: 'ok, はい, いいえ, 了解, 了解しました, わかりました, 分かりました, 承知しました, なるほど',
    goodbye: 'さようなら, さよなら, またね, バイバイ, 失礼します',
    filler: 'ございます, ございました, です, 本当に',
  },
  zh: {
    greeting: '你好, 您好, 嗨, 哈喽, 早上好, 下午好, 晚上好, 在吗, 在嗎',
    thanks: '谢谢, 謝謝, 多谢, 感谢, 感謝',
    agreement: 'ok, 好, 好的, 明白, 知道了, 嗯',
    goodbye: '再见, 再見, 拜拜',
    filler: '你, 您, 非常, 了, 啊, 呀, 啦, 吗',
  },
  ar: {
    greeting: 'مرحبا, أهلا, أهلا وسهلا, هلا, سلام, السلام عليكم, صباح الخير, مساء الخير, كيف حالك',
    thanks: 'شكرا, أشكرك, مشكور, جزاك الله خيرا',
    agreement: 'ok, حسنا, تمام, طيب, ممتاز, فهمت, لا شكرا, نعم, لا',
    goodbye: 'مع السلامة, إلى اللقاء, وداعا',
    filler: 'جزيلا, لك, لكم, ورحمة الله, وبركاته',
  },
};

const PATTERNS = LANGUAGE_CODES.flatMap((language) => {
  const phrases = PHRASES[language] ?? LOCAL_PHRASES[language];
  if (!phrases) return [];
  const kinds = KINDS.map((kind) => ({ kind, phrases: anyPhrase(phrases[kind]) }));
  return { language, any: anyPhrase(Object.values(phrases).join(',')), kinds };
});

/** What the message is, if it is nothing but small talk. Where languages share a phrase, `preferred` wins. */
export function readSmallTalk(message: string, preferred: Language): SmallTalk | undefined {
  const text = spaced(message);
  const readings = PATTERNS.flatMap(({ language, any, kinds }) => {
    if (language !== preferred && !PHRASES[language]) return [];
    if (text.replace(any, '').trim() !== '') return [];
    const kind = kinds.find(({ phrases }) => holds(text, phrases))?.kind;
    return kind ? [{ kind, language }] : [];
  });
  return readings.find(({ language }) => language === preferred) ?? readings[0];
}

/**
 * The question in "Hi, do you ship to Canada? Thanks!". Only whole clauses go, which spares "Hello Kitty mugs".
 * A message of nothing else stays as it is.
 */
export function withoutSmallTalk(message: string): string {
  const clauses = message.match(/[^,.!?\n،؟、，。！？]+[,.!?\s،؟、，。！？]*/g) ?? [];
  const asks = (clause: string): boolean => !readSmallTalk(clause, 'en');
  const question = clauses.slice(clauses.findIndex(asks), clauses.findLastIndex(asks) + 1).join('');
  return question.trim() || message;
}
