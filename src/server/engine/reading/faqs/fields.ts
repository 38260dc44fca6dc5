import { fold } from '../../text/words.ts';

/** What people call each column or key, the surest names first. */
const NAMES = {
  question:
    'question questions faqquestion questiontext customerquestion frequentlyaskedquestions q frage fragen pregunta preguntas ' +
    'pergunta perguntas domanda domande vraag vragen pytanie fråga spørgsmål spørsmål kysymys soru вопрос 问题 問題 質問 질문 ' +
    'سؤال السؤال query prompt faq title titel titre titulo subject heading name issue problem',
  answer:
    'answer answers faqanswer answertext answerhtml acceptedanswer suggestedanswer a antwort antworten reponse reponses respuesta ' +
    'respuestas resposta respostas risposta risposte antwoord odpowiedź svar vastaus cevap ответ 答案 回答 答え 답변 جواب الجواب ' +
    'الإجابة response reply solution body content text html description details',
  tags:
    'keywords keyword tags tag category categories topic topics section labels group kategorie kategorien thema stichworte ' +
    'schlagworte categorie categoria categorias tema motscles etiquetas 分类 カテゴリ',
  /** Those that name nothing but a section, and those that may as well name a keyword. */
  section: 'section sections sectionname abschnitt bereich rubrik rubrique seccion sezione secao',
  category:
    'category categories categoryname collection topic topics group kategorie kategorien thema categorie categoria ' +
    'categorias tema 分类 カテゴリ',
  status:
    'status statut estado published ispublished publish public visible visibility live active veroffentlicht offentlich sichtbar sichtbarkeit publie publicado state',
  /** The status the other way round: yes keeps the FAQ from visitors. */
  withheld:
    'draft isdraft private hidden internal unpublished unlisted archived entwurf intern privat brouillon borrador ' +
    'usersegmentid usersegmentids usersegment',
  alternates:
    'alternates alternatives alternatequestions alternativequestions otherwaystoask variants variations synonyms',
};
export const MAX_COLUMNS = 100;
export type Field = keyof typeof NAMES;
/** Those that are always looked for. Sections are read only on request. */
export const FIELDS: Field[] = ['question', 'answer', 'tags', 'status', 'withheld', 'alternates'];

export function lettersOf(name: string): string {
  return fold(name).replace(/\P{L}/gu, '');
}

const FOLDED = new Map(
  Object.entries(NAMES).map(([field, names]) => [field, names.split(' ').map(lettersOf)]),
);
/** Names that still tell when other words stand beside them, as in "Question (English)". */
const TELLING: Partial<Record<Field, RegExp>> = {
  question: /\b(?:questions?|frage|pregunta)\b/i,
  answer: /\b(?:answers?|antwort|respuesta|response|reply|r[eé]ponse)\b/i,
};
const ABOUT_THE_FIELD = /\b(?:id|no|nr|number|type|date|count|status|category|alternat\w+)\b/i;
/** Below the plain names, and above those that could mean anything, such as "title". */
const TELLING_RANK = 5.5;

function rankOf(name: string, field: Field): number {
  if (name.length > 40 || (/[?#]/.test(name) && field !== 'status' && field !== 'withheld')) return -1;
  const rank = FOLDED.get(field)?.indexOf(lettersOf(name)) ?? -1;
  const spaced = name.replace(/([a-z])([A-Z])|_/g, '$1 $2').trim();
  const tells =
    TELLING[field]?.test(spaced) && !ABOUT_THE_FIELD.test(spaced) && spaced.split(/\s+/).length <= 3;
  return rank < 0 && tells ? TELLING_RANK : rank;
}

/** The positions of the names that fit the field best. More than one means that they fit equally well. */
export function findField(names: string[], field: Field): number[] {
  const ranks = names.slice(0, MAX_COLUMNS).map((name) => rankOf(name, field));
  const best = ranks.reduce((least, rank) => (rank >= 0 ? Math.min(least, rank) : least), Infinity);
  return ranks.flatMap((rank, index) => (rank === best ? [index] : []));
}

/** The positions of all names that fit the field, the best first. */
export function findAllFields(names: string[], field: Field): number[] {
  return names
    .slice(0, MAX_COLUMNS)
    .map((name, index) => ({ index, rank: rankOf(name, field) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ index }) => index);
}

export function toTags(value: string): string[] {
  return value.split(value.includes(',') ? ',' : /[;|\n]/);
}
