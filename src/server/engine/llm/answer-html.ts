import { marked } from 'marked';
import { htmlToText } from '../reading/plain-text.ts';
import { simplifyHtml } from './markup.ts';

const NO_ANSWER =
  /^(?:null|n\/a|[.…]*)$|^(?:the|this) (?:document|text|passage) (?:does not|doesn['’]t) (?:say|mention|specify|state|provide|give)/i;
const WHOLE_ADDRESS = /^(?:https?:\/\/|mailto:|tel:|sms:)\S/i;

/**
 * A model's answer as simple HTML, or null if it says that there is none. A link that the cards don't hold stays,
 * for the fact check to flag: taking it out would leave "Write to us at ." behind.
 */
export function toAnswerHtml(answer: string): string | null {
  // Models slip into Markdown or plain text whatever they are asked for.
  const written = marked.parse(answer, { async: false });
  const html = simplifyHtml(written, (href) => (WHOLE_ADDRESS.test(href) ? href : undefined));
  return NO_ANSWER.test(htmlToText(html)) ? null : html;
}

/** A server that enforces the schema turns a stray double quote into valid JSON around half an answer. */
export function breaksOff(answer: string): boolean {
  const inParagraph = answer.lastIndexOf('<p>') > answer.lastIndexOf('</p>');
  return /<a\s[^<>]*$/.test(answer) || (inParagraph && !/[>\p{Sentence_Terminal}]$/u.test(answer.trim()));
}
