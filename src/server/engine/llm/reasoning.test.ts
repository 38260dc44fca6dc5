import { expect, it } from 'vitest';
import { createReasoningFilter } from './reasoning.ts';

it.each([
  ['<think>a <b> c</think><p>1 < 2</p><THINKING>more</THINKING> <th>x</th> <t', '<p>1 < 2</p> <th>x</th> <t'],
  ['<thought>Let me see.</thought>\nYes.', 'Yes.'],
  ['Let me see.</think>\nYes.', 'Yes.'],
])('hides the reasoning in %j wherever the chunks are cut', (reply, shown) => {
  for (let first = 0; first <= reply.length; first++) {
    for (let second = first; second <= reply.length; second++) {
      const filter = createReasoningFilter();
      for (const chunk of [reply.slice(0, first), reply.slice(first, second), reply.slice(second)])
        filter.push(chunk);
      expect(filter.end()).toBe(shown);
    }
  }
});
