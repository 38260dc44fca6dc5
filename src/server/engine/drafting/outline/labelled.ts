import { element } from '../../reading/tree.ts';
import { bareHeading, keyOf } from '../../text/wording.ts';
import { countWords, MOST_WORDS, type Thought } from './part.ts';
import type { Place } from './place.ts';
import { subjectOf } from './subject.ts';
import { toThought } from './thoughts.ts';

/** The thoughts with their heading in front, for a section that joins its parent's answer. */
export function labelled(heading: string, thoughts: Thought[], place: Place): Thought[] {
  const [first, ...rest] = thoughts;
  if (!first) return [];
  const name = bareHeading(heading);
  if (keyOf(first.text) === keyOf(name)) return rest;
  const label = toThought([element('p', [element('strong', [`${name}:`])])], place);
  const html = first.html.startsWith('<p>')
    ? `${label.html.slice(0, -4)} ${first.html.slice(3)}`
    : label.html + first.html;
  const joined: Thought = {
    ...first,
    html,
    text: `${label.text} ${first.text}`,
    values: [...label.values, ...first.values],
    subject: subjectOf(heading, place) ?? first.subject,
  };
  // An entry's price and notes stay with its name.
  while (rest[0] && countWords(joined.text + rest[0].text) < MOST_WORDS / 2) {
    const next = rest.shift() as Thought;
    Object.assign(joined, {
      html: joined.html + next.html,
      text: `${joined.text}\n${next.text}`,
      values: [...joined.values, ...next.values],
      substance: joined.substance + next.substance,
    });
  }
  return [joined, ...rest];
}
