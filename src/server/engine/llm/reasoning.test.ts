import { expect, it } from 'vitest';
import { createReasoningFilter, withoutReasoning } from './reasoning.ts';

it('hides reasoning wherever the chunks are cut', () => {
  const reply = '<think>a <b> c</think><p>1 < 2</p><THINKING>more</THINKING> <th>x</th> <t';
  for (let first = 0; first <= reply.length; first++) {
    for (let second = first; second <= reply.length; second++) {
      const filter = createReasoningFilter();
      const chunks = [reply.slice(0, first), reply.slice(first, second), reply.slice(second)];
      expect(chunks.map(filter.push).join('') + filter.end()).toBe('<p>1 < 2</p> <th>x</th> <t');
    }
  }
});

it('drops reasoning whose opening tag was in the prompt', () => {
  expect(withoutReasoning('Let me see.</think>\nYes.')).toBe('Yes.');
});
