import { diffArrays } from 'diff';

export interface Stretch {
  text: string;
  changed: boolean;
}

/** Past this many changed words, finding the few that stayed takes long and tells little. */
const MOST_EDITS = 1500;

// Unlike splitting at spaces, this finds the words of Chinese and Japanese too.
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

function words(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** A space or a stop between two changed words counts as changed, so that a rewritten phrase is marked as one. */
function joined(stretches: Stretch[]): Stretch[] {
  const result: Stretch[] = [];
  for (const [at, stretch] of stretches.entries()) {
    const last = result.at(-1);
    const changed =
      stretch.changed ||
      Boolean(/^[ \p{P}]$/u.test(stretch.text) && last?.changed && stretches[at + 1]?.changed);
    if (last?.changed === changed) last.text += stretch.text;
    else result.push({ text: stretch.text, changed });
  }
  return result;
}

/** Both texts in stretches, with those marked that the other lacks. */
export function compareWords(before: string, after: string): [Stretch[], Stretch[]] {
  const changes = diffArrays(words(before), words(after), { maxEditLength: MOST_EDITS });
  if (!changes) return [[{ text: before, changed: true }], [{ text: after, changed: true }]];
  const without = (kind: 'added' | 'removed'): Stretch[] =>
    joined(
      changes
        .filter((change) => !change[kind])
        .map(({ value, added, removed }) => ({ text: value.join(''), changed: added || removed })),
    );
  return [without('added'), without('removed')];
}
