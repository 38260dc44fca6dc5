import { expect, test } from 'vitest';
import type { Section } from '../../../contract/sections.ts';
import { drop, step } from './arrange.ts';

const sections = ['A', 'a1', 'a2', 'B', 'b1', 'C'].map(
  (id) => ({ id, parentId: id.length > 1 ? id[0].toUpperCase() : null }) as Section,
);
const shape = (list?: Section[]) => list?.map(({ id, parentId }) => (parentId ? `>${id}` : id)).join(' ');

test.each([
  ['a1', 'b1', undefined, 'A >a2 B >b1 >a1 C'],
  ['a1', 'A', undefined, 'a1 A >a2 B >b1 C'],
  ['C', 'a2', undefined, 'A >a1 >C >a2 B >b1'],
  ['C', 'B', undefined, 'A >a1 >a2 C B >b1'],
  ['B', 'a2', 'in', 'A >a1 >a2 B >b1 C'],
  ['A', 'C', undefined, 'B >b1 C A >a1 >a2'],
] as const)('%s dropped on %s', (id, over, sideways, result) => {
  expect(shape(drop(sections, id, over, sideways))).toBe(result);
});

test.each([
  ['A', 'down', 'B >b1 A >a1 >a2 C'],
  ['a2', 'up', 'A >a2 >a1 B >b1 C'],
  ['a1', 'out', 'A >a2 a1 B >b1 C'],
  ['C', 'in', 'A >a1 >a2 B >b1 >C'],
  ['b1', 'up', undefined],
  ['B', 'in', undefined],
  ['C', 'out', undefined],
] as const)('%s goes %s', (id, direction, result) => {
  const section = sections.find((other) => other.id === id) as Section;
  expect(shape(step(sections, section, direction))).toBe(result);
});
