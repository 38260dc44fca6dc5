import type { AnsweringWords } from '../answering.ts';

export const FRENCH_ANSWERING: AnsweringWords = {
  restricting:
    'seulement uniquement mais cependant toutefois sauf hors condition reserve doit devez attention noter',
  names: {
    address: 'adresse emplacement situe',
    phone: 'telephone numero appeler',
    email: 'email mail courriel',
    money: 'prix tarif cout',
    hours: 'horaires heures ouvert ouverture',
  },
  labels: { address: 'Adresse', phone: 'Téléphone', email: 'E-mail' },
};
