import { escapeHtml } from '../../../../contract/escape-html.ts';
import { groupBy } from '../../group-by.ts';
import { countWords, MOST_WORDS, type Part, type Thought } from './part.ts';

function withOwner({ owner, thoughts }: Part): Thought[] {
  return thoughts.map((thought, at) =>
    at > 0 || !owner || thought.text.includes(owner.name)
      ? thought
      : {
          ...thought,
          html: `<p><strong>${escapeHtml(owner.name)}</strong></p>${thought.html}`,
          text: `${owner.name}\n${thought.text}`,
        },
  );
}

/** Branches often share the main number. */
function withoutRepeats(parts: Part[]): Part[] {
  const digits = parts.map(({ thoughts }) => thoughts.map(({ text }) => text.replace(/\D/g, '')).join(''));
  return parts.filter((_, at) => {
    const own = digits[at] ?? '';
    return !digits.some((other, place) => other.includes(own) && (place < at || other !== own));
  });
}

/** "Where are you located?" is answered with every branch. Hours are asked of one branch at a time. */
export function joinBranches(parts: Part[]): Part[] {
  const byTopic = groupBy(parts, ({ typed, topic }) => (typed ? [topic] : []));
  return parts.flatMap((part) => {
    const same = part.typed ? (byTopic.get(part.topic) ?? []) : [];
    const thoughts = (part.topic === 'phone' ? withoutRepeats(same) : same).flatMap(withOwner);
    const fits = countWords(thoughts.map(({ text }) => text).join(' ')) <= MOST_WORDS;
    if (!part.typed || !fits || (part.topic === 'hours' && same.length > 1)) return [part];
    return part === same[0] ? [{ ...part, thoughts, owner: undefined, needsOwner: undefined }] : [];
  });
}
