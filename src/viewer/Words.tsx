import type { ReactNode } from 'react';
import { splitAtNumbers } from './numbers.ts';

/** Plain text that a person wrote, with its numbers as they were typed. */
export function Words({ text }: { text: string }): ReactNode {
  return splitAtNumbers(text).map((piece, index) =>
    index % 2 ? (
      <bdi key={index} dir="ltr">
        {piece}
      </bdi>
    ) : (
      piece
    ),
  );
}
