import { arrayMove } from '@dnd-kit/sortable';
import type { Section } from '../../../contract/sections.ts';

export type Direction = 'up' | 'down' | 'in' | 'out';

/** Each section followed by those inside it. */
function nested(sections: Section[]): Section[] {
  return sections
    .filter(({ parentId }) => parentId === null)
    .flatMap((top) => [top, ...sections.filter(({ parentId }) => parentId === top.id)]);
}

/**
 * The list after a section was dropped on another's place, and perhaps pushed sideways. It goes inside the section
 * above if it lands among that one's own, or was inside one before. Sections inside it follow it, and keep it on top.
 */
export function drop(sections: Section[], id: string, overId: string, sideways?: 'in' | 'out'): Section[] {
  const inner = sections.filter(({ parentId }) => parentId === id);
  const others = sections.filter(({ parentId }) => parentId !== id);
  const [from, to] = [id, overId].map((wanted) => others.findIndex((section) => section.id === wanted)) as [
    number,
    number,
  ];
  const moving = others[from];
  if (!moving || to < 0) return sections;

  const moved = arrayMove(others, from, to);
  const [above, below] = [moved[to - 1], moved[to + 1]];
  const goesIn = sideways ? sideways === 'in' : Boolean(moving.parentId ?? below?.parentId);
  const parentId = goesIn && above && inner.length === 0 ? (above.parentId ?? above.id) : null;
  return nested([...moved.with(to, { ...moving, parentId }), ...inner]);
}

/** The list after one step, or undefined where the section cannot go that way. Up and down keep to its level. */
export function step(sections: Section[], section: Section, direction: Direction): Section[] | undefined {
  if (direction === 'in' || direction === 'out') {
    const moved = drop(sections, section.id, section.id, direction);
    return moved.find(({ id }) => id === section.id)?.parentId === section.parentId ? undefined : moved;
  }
  const peers = sections.filter(({ parentId }) => parentId === section.parentId);
  const neighbour = peers[peers.indexOf(section) + (direction === 'up' ? -1 : 1)];
  return neighbour && nested(arrayMove(sections, sections.indexOf(section), sections.indexOf(neighbour)));
}

export function describePlace(sections: Section[], id: string): string {
  const { name, parentId } = sections.find((section) => section.id === id) ?? {};
  const peers = sections.filter((section) => section.parentId === parentId);
  const parent = sections.find((section) => section.id === parentId);
  const place = `${name} is at position ${peers.findIndex((peer) => peer.id === id) + 1} of ${peers.length}`;
  return parent ? `${place}, inside ${parent.name}.` : `${place}.`;
}
