import type { Words } from '../language.ts';

export const FRENCH_WORDS: Words = {
  iso3: 'fra',
  stop:
    'au aux avec avez ce ces cette combien dans de dois du elle en est et il ils j je l la le les ma mes ' +
    'mon ne nos notre nous ou par pas peut peux pour pourquoi puis qu quand que quel quelle quelles quels ' +
    'qui quoi se sont sur un une vos votre vous y',
  markers:
    'le la les des du de un une et nous vous votre vos nos notre est sont pas pour avec dans sur sous au ' +
    'aux en par ou que qui jours lundi mardi vendredi samedi dimanche ferme',
  aroundValues: 'sous combien coute coutent prix tarif tarifs frais temps dure durent valable seulement oui',
};
