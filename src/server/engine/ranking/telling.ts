import { FILLERS } from '../duplicates/lexicon.ts';
import { termSet } from '../text/term-sets.ts';
import { isStopWord } from '../text/words.ts';

/** Words with which customers ask, and that an answer seldom repeats: "Can I bring my dog?", "Dogs are welcome." */
const ASKING = termSet(
  'accept allow bring buy charge come cost fast find give happen help make often option price quickly run sell soon ' +
    'take time today use bekommen brauchen dauert kostet kosten mitbringen',
);

/** Whether a term says what a question is about. */
export function isTelling(term: string): boolean {
  return term !== '' && !isStopWord(term) && !ASKING.has(term) && !FILLERS.has(term);
}
