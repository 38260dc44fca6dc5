import type { Words } from '../language.ts';

export const PORTUGUESE_WORDS: Words = {
  iso3: 'por',
  stop:
    'ao como dos e em esta este eu meu minha na nao o onde para por posso qual quais quando quanto sao ' +
    'seu sua tem uma voce voces',
  markers:
    'o os as do da dos das de um uma e em no na nos sao nao para com por que seu sua se ao ou voce nosso ' +
    'nossa pode ate dias uteis segunda sexta sabado domingo fechado',
  aroundValues: 'dentro quanto custa custam preco precos taxa tempo dura demora valido apenas sim',
};
