import type { ReactNode } from 'react';

/** The landing page's panel of made-up figures, marked as such. */
export function SampleAnalytics(): ReactNode {
  return null;
}
