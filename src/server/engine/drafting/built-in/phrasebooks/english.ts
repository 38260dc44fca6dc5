import { commonQuestionFor } from '../../catalogue/catalogue.ts';
import { ENGLISH_HEADINGS } from '../english/headings.ts';
import { narrow } from '../english/narrow.ts';
import { inSentenceCase } from '../english/person.ts';
import { rewordHeading } from '../english/reword-heading.ts';
import { rewordSentence } from '../english/reword-sentence.ts';
import { ENGLISH_SENTENCES } from '../english/sentences.ts';
import type { Phrasebook } from './phrasebook.ts';

export const ENGLISH: Phrasebook = {
  language: 'eng',
  headings: ENGLISH_HEADINGS,
  sentences: ENGLISH_SENTENCES,
  rhetorical:
    /^(?:want|need|ready|looking|interested|still|got|changed your mind|have (?:a|an|any|more|other|you noticed)|any |more questions|questions?|not sure|curious|tired|sounds?|did you know|(?:do|would) you (?:want|need|like)|are you (?:looking|ready|interested|tired)|why (?:not|wait)|what are you waiting|was this|the best part|the result)\b/,
  needsSubject:
    /^(?:\S+ ){0,3}(?:it|it's|they|them)\b(?! (?:possible|safe to|take to|cost to|take for|ok|true|free to))|\b(?:this|these|those)\b|(?:ed|ck|do|is|does) that\b|^\S+\?$|^what is included\?/,
  leansBack:
    /^(?:however|otherwise|but|and|or|so|then|also|still|again|instead|therefore|accordingly|likewise|similarly|finally|altogether|in addition|additionally|furthermore|in other words|in that case|in such|for example|for instance|after that|to \w+ (?:it|them)|if so|if not|it|it's|they|them|this(?! (?:\w+ )?(?:policy|page|agreement|notice|document))|that|that's|these(?! terms)|those|such|both|either)\b/,
  pointsAway:
    /\b(?:see|described|explained|outlined|listed|mentioned|detailed|set out|discussed|noted|linked|shown)\b.{0,50}\b(?:above|below|earlier|section)\b(?! [$€£]?\d)|\b(?:next|previous|following) (?:section|page|chapter)|\btop of this page|\bthe following (?!day|week|month|year|morning|business|working|link)[^:]*$|\bthis list\b|^last (?:updated|modified|revised)/,
  vagueHeading:
    /^(?:faqs?|frequently asked questions|(?:common )?questions(?: and answers)?|q and a|general.*|(?:more |other |useful |important |practical )?(?:info|information|details|notes?)|introduction|overview|welcome.*|misc\w*|other|untitled.*|.* (?:notes|guide|help|manual|handbook)|summary|good to know|policies|help|home|test|draft|new card|.*\bfaqs?)$/,
  priceQuestion: 'How much does it cost?',
  aboutQuestion: (subject, text) => `What should I know about ${inSentenceCase(subject, text)}?`,
  rewordHeading,
  rewordSentence,
  narrow,
  recognise: commonQuestionFor,
};
