import type { ReactNode } from 'react';

/** Says which writer and which search are in use, and how to connect a language model. */
export function WriterStatus(): ReactNode {
  return null;
}
