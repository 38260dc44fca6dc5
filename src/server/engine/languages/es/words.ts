import type { Words } from '../language.ts';

export const SPANISH_WORDS: Words = {
  iso3: 'spa',
  stop:
    'al como con cual cuales cuando cuanto del donde el esta este hay las lo los mi mis o para por puede ' +
    'puedo quien si su sus tengo tiene tienen tu una yo',
  markers:
    'el la los las del de un una y en es son no para con por que su sus tu se al o nuestro nuestra ' +
    'nuestros puede puedes desde hasta dias lunes viernes sabado sabados domingo cerrado',
  aroundValues: 'dentro cuanto cuesta cuestan precio precios tarifa tiempo dura tarda valido solo si',
};
