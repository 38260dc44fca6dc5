import type { AnsweringWords } from '../answering.ts';

export const GERMAN_ANSWERING: AnsweringWords = {
  restricting:
    'nur aber jedoch allerdings ausser ausgenommen sofern vorausgesetzt muss mussen achtung hinweis vorsicht beachten',
  names: {
    address: 'adresse anschrift standort',
    phone: 'telefon telefonnummer anrufen',
    email: 'email mail',
    money: 'preis kosten gebuhr',
    hours: 'offnungszeiten geoffnet uhrzeit',
  },
  labels: { address: 'Adresse', phone: 'Telefonnummer', email: 'E-Mail' },
};
